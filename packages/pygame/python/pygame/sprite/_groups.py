"""Sprites and groups. Each knows the other, so a change to one is told to both."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from ..rect import Rect
from ..surface import Surface


def _flatten(things: Iterable[Any], wanted: type) -> Iterator[Any]:
    for thing in things:
        if isinstance(thing, wanted) or not isinstance(thing, Iterable) or isinstance(thing, str):
            yield thing
        else:
            yield from _flatten(thing, wanted)


class Sprite:
    def __init__(self, *groups: Any) -> None:
        self.__g: dict[AbstractGroup, None] = {}
        Sprite.add(self, *groups)

    def add(self, *groups: Any) -> None:
        for group in _flatten(groups, AbstractGroup):
            if group not in self.__g:
                group.add_internal(self)
                self.add_internal(group)

    def remove(self, *groups: Any) -> None:
        for group in _flatten(groups, AbstractGroup):
            if group in self.__g:
                group.remove_internal(self)
                self.remove_internal(group)

    def add_internal(self, group: "AbstractGroup") -> None:
        self.__g[group] = None

    def remove_internal(self, group: "AbstractGroup") -> None:
        del self.__g[group]

    def update(self, *arguments: Any, **named: Any) -> None:
        """For a subclass to fill in."""

    def kill(self) -> None:
        Sprite.remove(self, *self.__g)

    def groups(self) -> list["AbstractGroup"]:
        return list(self.__g)

    def alive(self) -> bool:
        return bool(self.__g)

    @property
    def layer(self) -> int:
        return self._layer

    @layer.setter
    def layer(self, layer: int) -> None:
        if self.alive():
            raise AttributeError("Can't set layer directly after adding to group.")
        self._layer = layer

    def __repr__(self) -> str:
        return f"<{type(self).__name__} Sprite(in {len(self.__g)} groups)>"


class AbstractGroup:
    def __class_getitem__(cls, member: object) -> type[Self]:
        return cls

    def __init__(self) -> None:
        self.spritedict: dict[Any, Rect | None] = {}
        """Each sprite, with where it was last drawn."""
        self.lostsprites: list[Rect] = []

    def sprites(self) -> list[Any]:
        return list(self.spritedict)

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        self.spritedict[sprite] = None

    def remove_internal(self, sprite: Any) -> None:
        if drawn := self.spritedict.pop(sprite):
            self.lostsprites.append(drawn)

    def has_internal(self, sprite: Any) -> bool:
        return sprite in self.spritedict

    def add(self, *sprites: Any) -> None:
        for sprite in _flatten(sprites, Sprite):
            if not self.has_internal(sprite):
                self.add_internal(sprite)
                sprite.add_internal(self)

    def remove(self, *sprites: Any) -> None:
        for sprite in _flatten(sprites, Sprite):
            if self.has_internal(sprite):
                self.remove_internal(sprite)
                sprite.remove_internal(self)

    def has(self, *sprites: Any) -> bool:
        found = [self.has_internal(sprite) for sprite in _flatten(sprites, Sprite)]
        return bool(found) and all(found)

    def empty(self) -> None:
        AbstractGroup.remove(self, self.sprites())

    def copy(self) -> Self:
        kind: Any = type(self)
        return kind(self.sprites())

    def update(self, *arguments: Any, **named: Any) -> None:
        for sprite in self.sprites():
            sprite.update(*arguments, **named)

    def draw(self, surface: Surface, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        for sprite in self.sprites():
            self.spritedict[sprite] = surface.blit(sprite.image, sprite.rect, None, special_flags)
        self.lostsprites = []
        return []

    def clear(self, surface: Surface, bgd: Any) -> None:
        for drawn in filter(None, [*self.lostsprites, *self.spritedict.values()]):
            bgd(surface, drawn) if callable(bgd) else surface.blit(bgd, drawn, drawn)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.sprites())

    def __contains__(self, sprite: Any) -> bool:
        return self.has(sprite)

    def __len__(self) -> int:
        return len(self.spritedict)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self)} sprites)>"


class Group(AbstractGroup):
    def __init__(self, *sprites: Any) -> None:
        super().__init__()
        self.add(*sprites)


class RenderUpdates(Group):
    def draw(self, surface: Surface, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        """Returns the areas that have changed."""
        changed, before = self.lostsprites, dict(self.spritedict)
        super().draw(surface, bgsurf, special_flags)
        for sprite in self.sprites():
            old, new = before[sprite], self.spritedict[sprite]
            if old and new and new.colliderect(old):
                changed.append(new.union(old))
            else:
                changed += [rect for rect in (new, old) if rect is not None]
        return changed


class OrderedUpdates(RenderUpdates):
    """Every group draws its sprites in the order in which they were added."""


class GroupSingle(Group):
    def __init__(self, sprite: Any = None) -> None:
        super().__init__([] if sprite is None else sprite)

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        self.empty()
        super().add_internal(sprite)

    @property
    def sprite(self) -> Any:
        return next(iter(self.spritedict), None)

    @sprite.setter
    def sprite(self, sprite: Any) -> None:
        self.empty() if sprite is None else self.add(sprite)


RenderPlain = RenderClear = Group
WeakSprite = Sprite
