from __future__ import annotations

from ..rules.table import STOCK, WASTE, Position, Table
from ..score.crowding import crowding_of
from ..searching import Search, finish
from .placing import Placer
from .steps import Steps
from ..caching import Memo

class Digging(Steps):
    slack=99
    effort=300
    def __init__(self, table):
        super().__init__(table)
        self.placer=Placer(table,b"",0)
        self.known={}
        self.crowding=crowding_of(table)
        self.runs_in=Memo(lambda pile: sum(a not in table.hosts[b] for a,b in zip(pile,pile[1:])))
        self.tests=0;self.dead=0
    def priced_children(self, position, hopeful=False):
        spaces=self.table.width+min(self.slack,sum([self.runs_in[p] for p in position[:self.table.width]]))
        if self.least(position[WASTE],position[STOCK],spaces)>len(position[STOCK]): self.dead+=1;return []
        return super().priced_children(position,hopeful)
    def least(self,waste,stock,spaces):
        if not waste: return 0
        n,sure=self.known.get((waste,spaces),(0,False))
        if sure or n>len(stock): return n
        n=max(n,self.least(waste[:-1],stock,spaces))
        while n<=len(stock):
            rest=stock[len(stock)-n:]
            if self.crowding.piles_needed(waste+rest)<spaces: break
            self.placer.most_effort=self.placer.effort+self.effort; self.tests+=1
            if finish(self.placer.receives(waste[-1],(b"",)*spaces,waste[:-1]+rest)): break
            n+=1
        self.known[waste,spaces]=n,n<=len(stock)
        return n
