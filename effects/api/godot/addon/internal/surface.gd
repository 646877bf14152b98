@tool
extends RefCounted
# One draw call's triangles on the GPU. Its buffers have room to spare, and are filled anew on each frame.

const _FLOATS := RenderingServer.ARRAY_CUSTOM_RGBA_FLOAT
const _FORMAT := (
	RenderingServer.ARRAY_FORMAT_VERTEX
	| RenderingServer.ARRAY_FORMAT_TEX_UV
	| RenderingServer.ARRAY_FORMAT_CUSTOM0
	| RenderingServer.ARRAY_FORMAT_CUSTOM1
	| RenderingServer.ARRAY_FORMAT_INDEX
	| _FLOATS << RenderingServer.ARRAY_FORMAT_CUSTOM0_SHIFT
	| _FLOATS << RenderingServer.ARRAY_FORMAT_CUSTOM1_SHIFT
	| RenderingServer.ARRAY_FLAG_USE_DYNAMIC_UPDATE
	| RenderingServer.ARRAY_FLAG_FORMAT_CURRENT_VERSION
)
const _ATTRIBUTE_BYTES := 40
# Godot takes 16-bit indices for up to this many vertices, and only those.
const _MOST_NARROW := 1 << 16
const _LEAST_ROOM := 1024
const _MOST_SPARES := 32

# All nodes build their triangles here, one after another.
static var builder := ArclightNativeMesh.new()
# By id. The presets own them.
static var _textures: Dictionary[int, WeakRef] = {}

var mesh := ArrayMesh.new()
var texture: Texture2D

var _flat: bool
var _position_bytes: int
var _room := Vector2i.ZERO
var _index_count := 0
var _texture_key := Vector2i(-1, -1)


func _init(flat: bool) -> void:
	_flat = flat
	_position_bytes = 8 if flat else 12


# Making buffers is slow, so a preset keeps the surfaces of nodes that have ended, which are of the right size too.
static func take(flat: bool, preset: ArclightPreset) -> RefCounted:
	var spares: Array = preset._spare_surfaces[flat]
	return spares.pop_back() if spares else new(flat)


func give_back(preset: ArclightPreset) -> void:
	var spares: Array = preset._spare_surfaces[_flat] if preset else []
	if spares.size() < _MOST_SPARES:
		spares.append(self)


# Takes one range of what `builder` has built. Returns whether the texture is now another one.
func fill(index: int, preset: ArclightPreset) -> bool:
	var counts := builder.select(index)
	if counts.x >= _room.x or counts.y > _room.y or (_room.x > _MOST_NARROW and 8 * counts.x < _room.x):
		_allocate(counts)
	var rid := mesh.get_rid()
	var done := 0
	while done < counts.x:
		var added := builder.lay_out()
		RenderingServer.mesh_surface_update_vertex_region(rid, 0, done * _position_bytes, builder.positions())
		RenderingServer.mesh_surface_update_attribute_region(rid, 0, done * _ATTRIBUTE_BYTES, builder.attributes())
		done += added
	if counts.y > 0 or _index_count > 0:
		var indices := builder.indices(_index_count, _room.x > _MOST_NARROW)
		RenderingServer.mesh_surface_update_index_region(rid, 0, 0, indices)
	_index_count = counts.y

	var key := builder.texture()
	if key == _texture_key:
		return false
	var before := texture
	_texture_key = key
	texture = _texture_for(key)
	preset._textures[key.x] = texture
	return texture != before


func _allocate(counts: Vector2i) -> void:
	_room = Vector2i(maxi(counts.x * 2, _LEAST_ROOM), maxi(counts.y * 2, 3 * _LEAST_ROOM))
	_index_count = 0
	var surface := {
		primitive = RenderingServer.PRIMITIVE_TRIANGLES,
		format = _FORMAT | (RenderingServer.ARRAY_FLAG_USE_2D_VERTICES if _flat else 0),
		vertex_count = _room.x,
		vertex_data = _zeros(_room.x * _position_bytes),
		attribute_data = _zeros(_room.x * _ATTRIBUTE_BYTES),
		index_count = _room.y,
		index_data = _zeros(_room.y * (4 if _room.x > _MOST_NARROW else 2)),
		aabb = AABB(),
	}
	RenderingServer.mesh_clear(mesh.get_rid())
	RenderingServer.mesh_add_surface(mesh.get_rid(), surface)


static func _zeros(count: int) -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(count)
	return bytes


# `key` has the id and the version of the builder's texture.
static func _texture_for(key: Vector2i) -> ImageTexture:
	var known: ImageTexture = _textures[key.x].get_ref() if _textures.has(key.x) else null
	if known == null:
		known = ImageTexture.new()
		_textures[key.x] = weakref(known)
	if known.get_meta(&"version", 0) < key.y:
		var size := builder.texture_size()
		known.set_image(Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, builder.texture_pixels()))
		known.set_meta(&"version", key.y)
	return known
