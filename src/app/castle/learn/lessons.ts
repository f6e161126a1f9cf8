/** The lessons, as data. The learner plays Black. */

/** The squares of Black's stones, and of White's. */
type Stones = [black: string, white: string];

export interface Step {
  /**
   * The position to start from. If it is left out, play continues from the previous step, after
   * that step's `reply` or a pass by White.
   */
  stones?: Stones;
  text: string;
  /** The one right move. */
  move: string;
  /** Whether the board shows where that move ends. */
  showsGoal?: boolean;
  /** White's answer to the right move. */
  reply?: string;
  /**
   * Why any other move is wrong. If White can then take the throne or the stone that moved, the
   * message says that first.
   */
  why: string;
  /** White's answer to a wrong move. */
  punishment?: string;
}

/** A win to play out against the best defence. `texts` has a task for each of Black's moves. */
export interface Win {
  stones: Stones;
  firstMove: string;
  texts: string[];
}

export type Lesson =
  & { id: string; title: string; ending: string }
  & ({ steps: Step[] } | { win: Win });

export const LESSONS: readonly Lesson[] = [{
  id: "sliding",
  title: "Sliding",
  steps: [{
    stones: ["d10", "n19"],
    text: "A stone slides along a row or a column, and stops where you like. Move yours to j10.",
    move: "d10-j10",
    showsGoal: true,
    why: "That is a legal slide, but it doesn't end on j10, the marked cell.",
  }, {
    text: "Good. Now slide up through the gap in the wall, to j13.",
    move: "j10-j13",
    showsGoal: true,
    why: "The gap is straight up from j10, and one slide goes all the way to j13.",
  }, {
    stones: ["c8", "n19"],
    text: "This stone stands on a wall, so it slides along the wall. Move it to h8.",
    move: "c8-h8",
    showsGoal: true,
    why: "The wall runs right from c8, and one slide goes all the way to h8.",
  }],
  ending: "A stone slides any distance over what it stands on: ground, or wall.",
}, {
  id: "stepping",
  title: "Wall and ground",
  steps: [{
    stones: ["e9", "n19"],
    text: "A stone climbs a wall only from next to it. To cross the wall above, first go to e11.",
    move: "e9-e11",
    showsGoal: true,
    why: "The wall to cross is on row 12, and e11 is the cell next to it.",
  }, {
    text: "Now step up onto the wall, at e12.",
    move: "e11-e12",
    showsGoal: true,
    why: "That stays on the ground. The wall is one step up, at e12.",
  }, {
    text: "Coming down is a single step too. Step down on the far side.",
    move: "e12-e13",
    showsGoal: true,
    why: "The far side is e13, one step further up the board.",
  }],
  ending: "Going between wall and ground takes a whole move, so walls slow an attack.",
}, {
  id: "capturing",
  title: "Capturing",
  steps: [{
    stones: ["e10", "n10 e12"],
    text: "End a move on an enemy stone to capture it. One of these two is within reach.",
    move: "e10-n10",
    why: "That captures nothing. The stone on e12 is up on a wall, but n10 is one slide away.",
  }, {
    stones: ["j10 c2", "e10 e11 p10"],
    text: "You can take two stones here, but one is guarded. Take the one that is free.",
    move: "j10-p10",
    why: "That captures nothing. Look along row 10 for a stone that no other guards.",
  }],
  ending: "If you can take a stone, it can take you. Look for its guards first.",
}, {
  id: "throne",
  title: "The throne",
  steps: [{
    stones: ["g19", "c12"],
    text: "You win by reaching White's blue throne. Its gate is at the back: line up with it.",
    move: "g19-j19",
    why: "The gate is the gap at j18, so only j19 has a clear line to the throne.",
  }, {
    text: "Now slide through the gate, and take the throne.",
    move: "j19-j16",
    why: "The throne is on j16, three cells straight down from j19.",
  }],
  ending: "You win! The other way in is over the front wall: j13, j14, j15 and the throne.",
}, {
  id: "guarding",
  title: "Guarding a gate",
  steps: [{
    stones: ["i3 c8", "g1 q12"],
    text:
      "White wants j1, in line with your red throne. Guard j1, so that you could capture there.",
    move: "i3-j3",
    reply: "g1-j1",
    why: "White reaches j1 and you can't take it. A guard must look down column j.",
    punishment: "g1-j1",
  }, {
    text: "White came anyway, and threatens to break through. Capture it.",
    move: "j3-j1",
    why: "White is still at your gate. Take it while you can.",
  }],
  ending: "Guard a gate before the enemy gets there. A lone stone in its way is just taken.",
}, {
  id: "double-threat",
  title: "A double threat",
  win: {
    stones: ["g19 j13", "j17 a9"],
    firstMove: "j13-j14",
    texts: [
      "White's one guard watches j19. Add a second threat: climb the front wall.",
      "One guard can't stop both. Send in either stone, even if it will be taken.",
      "The guard has been drawn away. Send in the other stone.",
      "Take the throne.",
    ],
  },
  ending: "Two threats beat one guard. That is the whole game: now try a puzzle, or the computer.",
}];
