"""Who pays whom."""

from collections import defaultdict
from heapq import heapify, heappop, heappush

from ..model.amounts import Number, plus, times
from ..results.standings import Transfer


def transfers(balances: dict[str, Number]) -> list[Transfer]:
    """Fewer transfers than players: equal sums pair off, then the largest debt meets the largest credit."""
    owed: defaultdict[Number, list[str]] = defaultdict(list)
    for name, balance in balances.items():
        if balance > 0:
            owed[balance].append(name)
    paid: list[Transfer] = []
    # Both heaps hold negative amounts, so that the largest comes first.
    debts: list[tuple[Number, str]] = []
    for name, balance in balances.items():
        if balance < 0 and (payees := owed.get(times(balance, -1))):
            paid.append(Transfer(name, payees.pop(), times(balance, -1)))
        elif balance < 0:
            debts.append((balance, name))
    credits = [(times(amount, -1), name) for amount, names in owed.items() for name in names]
    heapify(debts)
    heapify(credits)
    while debts and credits:
        (debt, payer), (credit, payee) = heappop(debts), heappop(credits)
        amount = times(max(debt, credit), -1)
        paid.append(Transfer(payer, payee, amount))
        for heap, rest, name in ((debts, plus(debt, amount), payer), (credits, plus(credit, amount), payee)):
            if rest:
                heappush(heap, (rest, name))
    return sorted(paid, key=lambda transfer: (balances[transfer.payer], transfer.payer))
