"""Groups that draw their sprites from the lowest layer up."""

from typing import Any

from ..rect import Rect
from ..surface import Surface
from ._groups import RenderUpdates, Sprite, _flatten


class LayeredUpdates(RenderUpdates):
    def __init__(self, *sprites: Any, default_layer: int = 0, **options: Any) -> None:
        self._layers: dict[Any, int] = {}
        self._default_layer = default_layer
        super().__init__()
        self.add(*sprites, **options)

    def add_internal(self, sprite: Any, layer: int | None = None) -> None:
        super().add_internal(sprite)
        own = getattr(sprite, "layer", self._default_layer)
        sprite._layer = self._layers[sprite] = own if layer is None else layer

    def remove_internal(self, sprite: Any) -> None:
        super().remove_internal(sprite)
        del self._layers[sprite]

    def add(self, *sprites: Any, layer: int | None = None, **options: Any) -> None:
        for sprite in _flatten(sprites, Sprite):
            if not self.has_internal(sprite):
                self.add_internal(sprite, layer)
                sprite.add_internal(self)

    def sprites(self) -> list[Any]:
        return sorted(self._layers, key=self._layers.__getitem__)

    def layers(self) -> list[int]:
        return sorted(set(self._layers.values()))

    def change_layer(self, sprite: Any, new_layer: int) -> None:
        del self._layers[sprite]
        sprite._layer = self._layers[sprite] = new_layer

    def get_layer_of_sprite(self, sprite: Any) -> int:
        return self._layers.get(sprite, self._default_layer)

    def get_top_layer(self) -> int:
        return self.layers()[-1]

    def get_bottom_layer(self) -> int:
        return self.layers()[0]

    def move_to_front(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)

    def get_sprite(self, idx: int) -> Any:
        return self.sprites()[idx]

    def get_top_sprite(self) -> Any:
        return self.get_sprite(-1)

    def get_sprites_at(self, pos: Any) -> list[Any]:
        return [sprite for sprite in self if Rect(pos, (1, 1)).colliderect(sprite)]

    def get_sprites_from_layer(self, layer: int) -> list[Any]:
        return [sprite for sprite in self if self._layers[sprite] == layer]

    def remove_sprites_of_layer(self, layer_nr: int) -> list[Any]:
        sprites = self.get_sprites_from_layer(layer_nr)
        self.remove(sprites)
        return sprites

    def switch_layer(self, layer1_nr: int, layer2_nr: int) -> None:
        first = self.remove_sprites_of_layer(layer1_nr)
        for sprite in self.get_sprites_from_layer(layer2_nr):
            self.change_layer(sprite, layer1_nr)
        self.add(first, layer=layer2_nr)


class DirtySprite(Sprite):
    dirty = visible = 1
    blendmode = _layer = 0
    source_rect: Rect | None = None


WeakDirtySprite = DirtySprite


class LayeredDirty(LayeredUpdates):
    """Repaints everything every time, which looks the same as repainting what is dirty."""

    _background: Surface | None = None
    _clip: Rect | None = None

    def clear(self, surface: Surface, bgd: Any) -> None:
        self._background = bgd

    def draw(self, surface: Surface, bgsurf: Any = None, special_flags: int = 0) -> list[Rect]:
        self._background = bgsurf or self._background
        outer = surface.get_clip()
        surface.set_clip(self._clip or outer)
        if self._background:
            surface.blit(self._background, (0, 0))
        for sprite in self:
            if sprite.visible:
                blend = special_flags or sprite.blendmode
                surface.blit(sprite.image, sprite.rect, sprite.source_rect, blend)
            if sprite.dirty == 1:
                sprite.dirty = 0
        surface.set_clip(outer)
        return [self._clip or outer]

    def set_clip(self, screen_rect: Rect | None = None) -> None:
        self._clip = screen_rect

    def get_clip(self) -> Rect | None:
        return self._clip

    def repaint_rect(self, screen_rect: Rect) -> None:
        """It will be, with the rest."""

    def set_timing_threshold(self, time_ms: float) -> None:
        """There is no other way of drawing to switch to."""

    set_timing_treshold = set_timing_threshold
