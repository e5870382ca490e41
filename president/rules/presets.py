"""The named games, each as its changes from `standard`. A released one never changes."""

PRESETS = {
    "standard": "",
    "classic": "jokers=2, joker-play=wild, ranked-jokers=yes, wild-rank=2, natural-beats-wild=yes, "
    "equal=forbidden, passing=one-turn, first-lead=3C, seating=by-finish, exchange=1, titles=classic, "
    "max-players=7",
    "college": "equal=skips, passing=one-turn, bomb=2, clears=four-in-a-row, completion=yes, exchange=2/1",
    "daifugo": "jokers=2, joker-play=wild, max-set=6, equal=forbidden, sequences=suited, revolution=four, "
    "clears=8, suit-lock=yes, spade-three=yes, forbidden-finish=top/joker/8/3S, fall=yes, first-lead=3D, "
    "later-lead=scum, exchange=2/1, points=6/4/2, titles=daifugo",
    "big-two": "suit-order=big-two, poker-hands=yes, max-set=3, equal=forbidden, passing=one-turn, "
    "first-lead=3D, opening-card=required, later-lead=as-first, hand-ends=first-out, scoring=cards-left, "
    "exchange=none, max-players=4",
}
