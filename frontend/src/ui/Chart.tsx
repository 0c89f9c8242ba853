import { Area, Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from "recharts";

import styles from "./Chart.module.css";

export interface Series<Row> {
  name: string;
  /** Null leaves a gap. */
  value: (row: Row) => number | null;
  /** By default the next of the `--series-N` tokens. */
  colour?: string;
}

interface Props<Row> {
  /** Says what the chart shows, for screen readers. */
  label: string;
  /** Areas and bars are stacked. */
  kind: "line" | "area" | "bar";
  rows: readonly Row[];
  /** A row's caption on the horizontal axis. Rows are evenly spaced. */
  x: (row: Row, index: number) => string;
  series: Series<Row>[];
  /** Values are fractions, shown from 0% to 100%. */
  percent?: boolean;
  /** Every row gets its caption, at a slant. */
  slanted?: boolean;
  height?: number;
}

const COLOURS = 5;
const MOST_DOTS = 40;
const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const PERCENT = new Intl.NumberFormat("en", { style: "percent" });
const AXIS = { stroke: "var(--line-strong)", tick: { fill: "var(--muted)" }, tickLine: false };
const SLANTED = {
  interval: 0,
  angle: -45,
  textAnchor: "end",
  height: 64,
  tickFormatter: (caption: string) => (caption.length > 10 ? `${caption.slice(0, 9)}…` : caption),
} as const;

/** A chart that fits its container, follows the theme, and can be stepped through with the arrow keys. */
export function Chart<Row>({ label, kind, rows, x, series, percent, slanted, height = 240 }: Props<Row>) {
  const data = rows.map((row, index) => ({ x: x(row, index), values: series.map(({ value }) => value(row)) }));
  const colours = series.map(({ colour }, index) => colour ?? `var(--series-${(index % COLOURS) + 1})`);
  const { format } = percent ? PERCENT : NUMBER;
  const whole = data.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0)));

  return (
    <figure className={styles.chart}>
      <ComposedChart responsive width="100%" height={height} data={data} aria-label={label}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis {...AXIS} dataKey="x" minTickGap={24} {...(slanted && SLANTED)} />
        <YAxis
          {...AXIS}
          axisLine={false}
          width="auto"
          tickFormatter={(value) => format(value)}
          allowDecimals={percent || !whole}
          {...(percent && { domain: [0, 1], allowDataOverflow: true })}
        />
        <Tooltip formatter={(value) => format(Number(value))} isAnimationActive={false} />
        {series.map(({ name }, index) => {
          const colour = colours[index];
          const mark = { name, dataKey: `values.${index}`, isAnimationActive: false, fill: colour };
          if (kind === "bar") return <Bar key={name} {...mark} stackId="all" maxBarSize={48} />;
          if (kind === "area") return <Area key={name} {...mark} stackId="all" stroke={colour} fillOpacity={0.75} />;
          return <Line key={name} {...mark} stroke={colour} strokeWidth={2} dot={rows.length <= MOST_DOTS} />;
        })}
      </ComposedChart>
      {series.length > 1 && (
        <figcaption>
          {series.map(({ name }, index) => (
            <span key={name}>
              <i style={{ background: colours[index] }} /> {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
