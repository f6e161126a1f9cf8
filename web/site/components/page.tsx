/** The words of a menu or a result: paragraphs, illustrations and a table. */
import type { Page } from "../../../src/app/view.ts";
import { PictureCanvas } from "./picture.tsx";
import { GameScene } from "./scene.tsx";
import { Stats } from "./stats.tsx";

/** A line that starts with a stage's stars has them large, on a row of their own. */
function Line({ line }: { line: string }) {
  const [stars = ""] = line.match(/^[★☆]+/) ?? [];
  return <p>{stars && <b class="stars">{stars}</b>}{line.slice(stars.length)}</p>;
}

export function PageBody({ lines, scores = [], illustration, figures, table }: Page) {
  return (
    <>
      {lines?.map((line) => <Line key={line} line={line} />)}
      <Stats kind="totals" stats={scores} />
      {illustration && <PictureCanvas picture={illustration} />}
      {figures && (
        <div class="figures">
          {figures.map(({ scene, caption }) => (
            <figure key={caption}>
              <div aria-hidden="true">
                <GameScene scene={scene} figure />
              </div>
              <figcaption>{caption}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {table && (
        <table>
          <tbody>
            {table.map(([first, ...rest], row) => (
              <tr key={row}>
                {first ? <th scope="row">{first}</th> : <td />}
                {rest.map((cell, column) => <td key={column}>{cell}</td>)}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
