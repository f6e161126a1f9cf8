/** What `--help` prints. */
import { ALL_TITLES, GAME_IDS, GAMES, ONLINE_GAMES } from "../app/games.ts";
import { type Command, type CommandName, COMMANDS, FLAGS } from "./commands.ts";

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([first]) => first.length));
  return rows.map(([first, second]) => `  ${first.padEnd(width)}  ${second}`).join("\n");
}

export function helpText(name?: CommandName): string {
  const modes = GAME_IDS.map((id) => [id, GAMES[id].modes.map((mode) => mode.id).join(", ")]);
  const games = `Games, with their modes:\n${columns(modes)}`;
  if (!name) {
    const commands = Object.entries(COMMANDS).map((
      [it, { operands, summary }],
    ) => [`${it} ${operands}`, summary]);
    return [
      `Tricade: ${ALL_TITLES}, in a terminal or a browser.`,
      "Usage: tricade [COMMAND] [FLAGS]",
      `Commands:\n${columns(commands)}`,
      games,
      "COMMAND --help lists a command's flags, and --version prints the version.",
    ].join("\n\n");
  }
  const { operands, summary, flags, meanings }: Command = COMMANDS[name];
  const told = { ...FLAGS, ...meanings };
  return [
    `Usage: tricade ${name} ${operands && `${operands} `}[FLAGS]\n  ${summary}`,
    `Flags:\n${columns(flags.map((flag) => [`--${flag} ${told[flag][0]}`, told[flag][1]]))}`,
    ...name === "host"
      ? [`Games: ${ONLINE_GAMES.join(", ")}`]
      : operands.includes("GAME")
      ? [games]
      : [],
  ].join("\n\n");
}
