/** How much of white lies over a hovered accent, and of black over a pressed one. */
const LIGHTER = 0.2;
const DARKER = 0.14;

/** The shades that go with an accent. No canvas is at hand to read other colours than hex and `rgb()`, so those are their own shades. */
export function shadesOf(accent: string): Record<'accentHover' | 'accentPressed', string> {
  const channels = channelsOf(accent);
  const toward = (end: number, share: number): string => {
    const pairs = channels?.map((it) =>
      Math.round(it + (end - it) * share)
        .toString(16)
        .padStart(2, '0'),
    );
    return pairs ? `#${pairs.join('')}` : accent;
  };
  return { accentHover: toward(255, LIGHTER), accentPressed: toward(0, DARKER) };
}

function channelsOf(color: string): number[] | undefined {
  const hex = /^#(\w\w)(\w\w)(\w\w)$/.exec(color.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3'));
  if (hex) return hex.slice(1).map((pair) => Number.parseInt(pair, 16));
  return /^rgb\((\d+)[, ]+(\d+)[, ]+(\d+)\)$/
    .exec(color)
    ?.slice(1)
    .map((it) => Math.min(255, Number(it)));
}
