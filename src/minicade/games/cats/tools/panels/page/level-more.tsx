/** What a level's row has no room for: its props, its layers' shares and its place. */
import { Entry, Field } from "studio/controls";
import { t } from "studio/language";
import { shown, typed } from "./level-cells";
import { type Alter, content, type Level } from "./model";

export const propNames = (): Record<string, string> => ({
  undo: t("Undos", "撤回次数"),
  remove: t("Removes", "移出次数"),
  shuffle: t("Shuffles", "洗牌次数"),
});

export function LevelMore(props: {
  level: Level;
  alter: Alter;
  earlier?: () => void;
  later?: () => void;
  remove?: () => void;
}) {
  const { level, alter } = props;
  function setUses(prop: string, text: string): void {
    const uses = { ...level.props, [prop]: typed(prop, text) };
    alter({ props: Object.values(uses).some((count) => count !== undefined) ? uses : undefined });
  }
  function setShares(text: string): void {
    const shares = typed("layerShares", text);
    alter({ layerShares: typeof shares === "number" ? [shares] : shares });
  }
  const button = (label: string, onClick?: () => void) => (
    <button type="button" disabled={!onClick} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="level-more">
      {Object.entries(content().limits.props).map(([prop, usual]) => (
        <Field key={prop} label={propNames()[prop] ?? prop}>
          <Entry
            value={shown(prop, level.props?.[prop])}
            placeholder={`${usual}`}
            onCommit={(text) => setUses(prop, text)}
          />
        </Field>
      ))}
      {!level.pile && (
        <Field label={t("Layers' shares, bottom first", "各层的比例（从下往上）")}>
          <Entry
            value={shown("layerShares", level.layerShares)}
            placeholder={t("By density", "按密度")}
            onCommit={setShares}
          />
        </Field>
      )}
      <div class="tabs">
        {button(t("Move up", "上移"), props.earlier)}
        {button(t("Move down", "下移"), props.later)}
        {button(t("Remove the level", "删除这一关"), props.remove)}
        {!props.remove && <small>{t("A city needs six levels.", "每座城市至少要有六关。")}</small>}
      </div>
    </div>
  );
}
