/** Start a project in a folder that is none yet. */
import { t } from "./language";
import { edit, type GameCard, store } from "./store";

export function Welcome({ games }: { games: GameCard[] }) {
  return (
    <main class="welcome">
      <h2>{t("What will you make?", "你想做什么？")}</h2>
      <p class="note">
        {t("Choose a game to start a project in ", "选一个游戏，在这个文件夹里新建项目：")}
        <code>{store.project?.folder}</code>
      </p>
      <div class="games">
        {games.map(({ id, title, blurb }) => (
          <button type="button" key={id} onClick={() => edit("start", { game: id })}>
            <img src={`icons/${id}`} alt="" />
            <b>{title}</b>
            <span>{blurb}</span>
          </button>
        ))}
        <button type="button" onClick={() => edit("start", { game: null })}>
          <i aria-hidden="true">+</i>
          <b>{t("A game of your own", "你自己的游戏")}</b>
          <span>{t("A small working game in Python", "从一个能玩的 Python 小游戏开始")}</span>
        </button>
      </div>
    </main>
  );
}
