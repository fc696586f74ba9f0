# The sentences of the print guide and the calibration sheet. **This** is set in bold.
print:
  - "**Read the proof first.** It shows every card in a few pages. Get it in the editor, or with **{proof}** and the options of this build."
  - Choose **{paper}** paper, **100%** or **Actual size**, and never “Fit to page”.
  - Print {sides}. Set the paper type to thick or card.
  - "**Try one sheet first.** The ruler in its margin must measure 50 mm. If it does not, the printer is scaling."
one-sided: "**one-sided**"
two-sided: the files marked two-sided with **flip on the {flip} edge**, and the rest one-sided

turn:
  long: sideways, like a book’s page
  short: top over bottom, like a calendar
backs:
  separate:
    - Backs are optional. Page 1 of a backs file goes behind page 1 of its cards file.
    - >-
      Turn the printed stack **{turn}**, and feed it again. Printers differ: pencil an arrow on one sheet to see
      how yours feeds, and check that the stack is still in order.
    - &drift If backs sit beside their fronts, run **cardgen calibrate** and build again.
  duplex:
    - Hold the first sheet to the light. If its backs are upside down, choose the other flip edge.
    - *drift
  fold:
    - Score the dashed line, and fold the sheet with the print outside.
    - Glue the halves together, press them flat, and cut once they are dry.

assembly:
  cards: >-
    **Cards.** Cut from mark to mark with a steel rule and a knife, stopping short of the sheet’s edge so that
    the marks stay. With scissors, follow the small crosses.
  tokens: >-
    **Tokens.** Cut the strips, then snip each strip into squares. Glue the sheet to cereal-box card first if
    you like them chunky.
  easel: >-
    **Easel.** Cut the solid lines and the slit, and fold the dashed ones with the print outside. Push the tab
    down through the slit and fold it under. No glue.
  die: "**Dice.** Cut, fold, and glue the grey flaps inside. Real dice roll better."
  map: >-
    **Map.** Cut round each tile. Starting from A1, lay each one over the strip that bears its name, match the
    picture, and glue or tape it.

booklet:
  - Print it two-sided, with **flip on the {flip} edge**. By hand, print the odd pages, turn the stack {turn}, and print the even ones.
  - Keep the sheets in order, fold the stack in half with the cover outside, and staple the fold.

# A hair space keeps the two hyphens of a flag from running into one dash.
calibration:
  front:
    - "**1. Print both pages on one sheet,** at 100%, the way you will print your cards."
    - "**2. Scale.** The bar below is 150 mm long. If yours is not, turn off “Fit to page”."
    - "**3. Turn the sheet over** and follow the steps on its back."
  back:
    - "**4. Hold the sheet against a light,** this side towards you, with its arrow pointing up."
    - >-
      **5. Flip edge.** The two big arrows must point the same way. If not, use **- -flip {other}** from now on,
      and calibrate again.
    - >-
      **6. Offset.** Read where the front’s two long lines cross the X and the Y scale, and keep those numbers:
      **cardgen calibrate - -save X,Y**
