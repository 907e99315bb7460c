/** The measured pass rates over the levels' bands. */
import type { Problem } from "studio/api";
import { percent, t } from "studio/language";

export interface Measured {
  band: [number, number];
  rates?: [number, number, number]; // of each of the `players`
  problems: Problem[];
}

export const players = (): string[] => [
  t("Reference player", "参考玩家"),
  t("Attentive player", "细心玩家"),
  t("Casual player, with props", "普通玩家（用道具）"),
];

const [WIDTH, HEIGHT, LEFT, TOP, PLOT] = [640, 210, 44, 10, 176];

export function Curve({ rows, isOld }: { rows: Measured[]; isOld: boolean }) {
  const step = (WIDTH - LEFT) / rows.length;
  const x = (at: number) => LEFT + step * (at + 0.5);
  const y = (rate: number) => TOP + PLOT * (1 - rate);
  const points = (player: number) =>
    rows.flatMap(({ rates }, at) => (rates ? [[x(at), y(rates[player] ?? 0)]] : []));
  return (
    <div class={isOld ? "curve old" : "curve"}>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img">
        <title>{t("Pass rates by level", "各关通关率")}</title>
        {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
          <g key={rate}>
            <line x1={LEFT} x2={WIDTH} y1={y(rate)} y2={y(rate)} />
            <text x={LEFT - 6} y={y(rate) + 4} text-anchor="end">
              {percent(rate)}
            </text>
          </g>
        ))}
        {rows.map(({ band: [low, high] }, at) => (
          <g key={at}>
            <rect
              x={x(at) - step * 0.4}
              y={y(high)}
              width={step * 0.8}
              height={y(low) - y(high)}
              rx={3}
            />
            <text x={x(at)} y={HEIGHT - 4} text-anchor="middle">
              {at + 1}
            </text>
          </g>
        ))}
        {[2, 1, 0].map((player) => (
          <g key={player} class={`player-${player}`}>
            <polyline points={points(player).join(" ")} />
            {points(player).map(([cx, cy]) => (
              <circle key={cx} cx={cx} cy={cy} r={player ? 3 : 4.5} />
            ))}
          </g>
        ))}
      </svg>
      <ul class="tabs">
        {players().map((name, player) => (
          <li key={name} class={`player-${player}`}>
            <svg viewBox="0 0 28 8" width={28} aria-hidden="true">
              <polyline points="0,4 28,4" />
            </svg>
            <small>{name}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
