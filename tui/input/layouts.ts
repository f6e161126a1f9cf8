/**
 * Where a typed character is on the keyboard. Most terminals send only the character, so on a
 * layout with no Latin letters, W, A, S, D and P have to be found from what they type there.
 */
import { codeOf } from "../../src/app/keys/key_press.ts";

/** The keys of the three rows of letters. Each layout lists the same keys, with · for none. */
const US = "qwertyuiop[] asdfghjkl;' zxcvbnm,./";

/** Where two layouts share a letter, the first is assumed until a letter shows otherwise. */
const LAYOUTS: Record<string, string> = {
  russian: "йцукенгшщзхъ фывапролджэ ячсмитьбю.",
  ukrainian: "йцукенгшщзхї фівапролджє ячсмитьбю.",
  belarusian: "йцукенгшўзх' фывапролджэ ячсмітьбю.",
  serbian: "љњертзуиопшђ асдфгхјклчћ ѕџцвбнм,.-",
  greek: ";ςερτυθιοπ[] ασδφγηξκλ·' ζχψωβνμ,./",
  hebrew: "/'קראטוןםפ][ שדגכעיחלךף, זסבהנמצתץ.",
  arabic: "ضصثقفغعهخحجد شسيبلاتنمكط ئءؤر·ىةوزظ",
  persian: "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپو./",
  georgian: "ქწერტყუიოპ[] ასდფგჰჯკლ;' ზხცვბნმ,./",
  korean: "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[] ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;' ㅋㅌㅊㅍㅠㅜㅡ,./",
  thai: "ๆไำพะัีรนยบล ฟหกดเ้่าสวง ผปแอิืทมใฝ",
};

/** Gives a character's position, such as `KeyD` for `в`. It remembers which layout is in use. */
export function createKeyFinder(): (character: string) => string {
  let layout = US;
  return (character) => {
    const small = character.toLowerCase();
    // Punctuation and digits are on every layout, so only other characters show which layout is in
    // use.
    if (/[^ -@[-`{-~·]/.test(small) && !layout.includes(small)) {
      layout = Object.values(LAYOUTS).find((it) => it.includes(small)) ?? US;
    }
    const index = layout.indexOf(small);
    return codeOf(index < 0 ? character : US[index]);
  };
}
