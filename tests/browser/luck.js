// Runs in every page under test. Drills deal at random, so each page that a person loads gets
// numbers of its own, which are the same in every run.
if (location.protocol === "http:") {
  const PRIME = 2 ** 31 - 1;
  const loads = localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let state = loads * 1_234_567_891 % PRIME;
  Math.random = () => (state = state * 48_271 % PRIME) / PRIME;
}
