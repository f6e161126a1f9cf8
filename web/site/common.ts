/**
 * What more than one game needs. The page imports it only so that it comes in the first script:
 * otherwise each set of games that share a module would cost a request.
 */
import "../../assets/tunes.ts";
import "../../src/app/play/action_game.ts";
import "../../src/app/play/blast_shape.ts";
import "../../src/app/play/effects.ts";
import "../../src/app/play/keys_driver.ts";
import "../../src/app/play/presenter.ts";
import "../../src/app/play/stats.ts";
import "../../src/app/words.ts";
import "../../src/core/copy.ts";
import "../../src/core/stride.ts";
import "./views/pixel_canvas.tsx";
