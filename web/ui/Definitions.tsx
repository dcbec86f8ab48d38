/** Each entry is a term and its meaning. */
export function Definitions({ entries }: { entries: string[][] }) {
  return (
    <dl class="definitions">
      {entries.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd class="muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
