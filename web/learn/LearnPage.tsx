import { DRILLS, LESSONS } from "../lib/constants.gen.ts";
import { segments } from "../lib/router.ts";
import { NotFound } from "../shell/NotFound.tsx";
import { DrillPage } from "./DrillPage.tsx";
import { Explorer } from "./Explorer.tsx";
import { LessonPage } from "./LessonPage.tsx";
import { Overview } from "./Overview.tsx";
import { Glossary, Rules } from "./Reference.tsx";

export function LearnPage() {
  const path = segments.value.slice(1).join("/");
  const lesson = LESSONS.find((name) => path === `lessons/${name}`);
  const drill = DRILLS.find((name) => path === `drills/${name}`);
  if (lesson) return <LessonPage key={lesson} name={lesson} />;
  if (drill) return <DrillPage key={drill} name={drill} />;
  if (path === "starting-hands") return <Explorer />;
  if (path === "rules") return <Rules />;
  if (path === "glossary") return <Glossary />;
  return path ? <NotFound /> : <Overview />;
}
