"""Positions near their end, so that a test plays a whole game in a few moves."""

KLONDIKE = """\
Foundations: TC TD TH 9S
Stock: <KD> <QD> <JD>
: <JC> QH JS
: KS
: <TS> KH
: KC
: <JH> QS
: QC
:"""
FREECELL = """\
Foundations: 9C 9D 9H 9S
: TC QH JS
: KS
: TD KD
: KH QS JH TS
: KC QC JC
: QD JD TH
:
:"""
GAPS = """\
2C 3C 4C 5C 6C 7C 8C 9C TC KD JC KC --
2D 3D 4D 5D 6D 7D 8D 9D TD JD QC QD --
2H 3H 4H 5H 6H 7H 8H 9H TH KS JH KH --
2S 3S 4S 5S 6S 7S 8S 9S TS JS QH QS --"""
STUCK_GAPS = """\
2C 3C 4C 5C 6C 7C 8C 9C TC KD -- JC QC
2D 3D 4D 5D 6D 7D 8D 9D TD KC -- JD QD
2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH --
2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS --"""
# To put 5D in a cell loses, and 6D there wins.
TRAP = """\
Freecells: - 2C TH
Foundations: AS
: 5H 4S 8C AC 4C 3C 7C 6D
: TD QS KC 8D TC QC KD
: 8S 7H 2H AD 6C 4D 4H
: 9C 3S 3H 3D 5C 9D JD
: 7D 6S JH 6H 2S 5D
: KH 9S JC 5S 7S 9H
: AH TS JS KS QD
: 8H 2D QH"""
