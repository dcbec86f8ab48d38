"""The network of strategy/network.py in PyTorch, which can learn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
import torch
from msgspec import to_builtins
from torch import Tensor, nn

from omaha8.native.game import STREETS, Array
from omaha8.strategy.betting import BETTING_INPUTS
from omaha8.strategy.holes import HOLE_INPUTS
from omaha8.strategy.network import OUTPUTS, Network
from omaha8.strategy.training.settings import TrainingSettings

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Stack(nn.ModuleList):
    def __init__(self, sizes: Sequence[int]) -> None:
        super().__init__(nn.Linear(*pair) for pair in pairwise(sizes))

    def forward(self, rows: Tensor) -> Tensor:
        for number, layer in enumerate(self):
            rows = layer(rows.relu_() if number else rows)
        return rows


class Model(nn.Module):
    def __init__(self, settings: TrainingSettings) -> None:
        super().__init__()
        meanings = OUTPUTS * settings.hole_layers[-1]
        self.holes = nn.ModuleList(Stack([size, *settings.hole_layers]) for size in HOLE_INPUTS)
        self.betting = nn.ModuleList(
            Stack([BETTING_INPUTS, *settings.betting_layers, meanings]) for _ in range(STREETS)
        )
        for stack in self.betting:  # so that it starts with no opinion
            for weights in list(stack.parameters())[-2:]:
                nn.init.zeros_(weights)
        self.to(DEVICE)

    @classmethod
    def of(cls, network: Network) -> Self:
        model = cls(TrainingSettings.of(network.settings))
        model.load_state_dict({name: torch.tensor(w) for name, w in network.weights.items()})
        return model

    def network(self, settings: TrainingSettings) -> Network:
        weights = {name: w.cpu().numpy().copy() for name, w in self.state_dict().items()}
        return Network(weights, to_builtins(settings))

    def embed(self, street: int, holes: Tensor) -> Tensor:
        """As [pool, dimension, hole]."""
        embeddings: Tensor = self.holes[street](holes.flatten(0, 1))
        return embeddings.view(*holes.shape[:2], -1).mT.contiguous()

    def outputs(self, street: int, betting: Array, embeddings: Tensor, pool: Array) -> Tensor:
        """As [turn, output, hole], given each turn's pool."""
        meanings: Tensor = self.betting[street](tensor(betting)).view(len(betting), OUTPUTS, -1)
        return meanings @ embeddings.index_select(0, torch.from_numpy(pool).to(DEVICE))


def tensor(numbers: Array) -> Tensor:
    return torch.from_numpy(np.ascontiguousarray(numbers, np.float32)).to(DEVICE)


def use_one_thread() -> None:
    """Cores are shared out by batch, and so a result does not depend on how many there are."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the chances of rare lines would slow every sum
