@tool
extends RefCounted
# Where a canvas stands in a 3D world. It has the values of an arclight_stance, and takes points on and off that canvas.

const Playback := preload("playback.gd")

# These have the numbers of arclight.h.
enum Kind { FACING, UPRIGHT, FLAT, BEAM }

var kind := Kind.FACING
# The node's own transform.
var node := Transform3D()
# The stance's position, and its right and up as unit vectors.
var frame := Transform3D()
var scale := Vector2.ONE
var pivot := Vector2.ZERO
var tip := Vector2.RIGHT
var end := Vector3.ZERO

var _eye := Transform3D()
var _orthogonal := true
# From the canvas to the x and y of `frame`.
var _to_frame := Transform2D()


# With no camera, the canvas is seen from the front.
func look_from(camera: Camera3D) -> void:
	if camera:
		_eye = camera.get_camera_transform()
		_orthogonal = camera.projection == Camera3D.PROJECTION_ORTHOGONAL


func stand(transform: Transform3D, pixel_size: float, new_kind: int) -> void:
	kind = new_kind as Kind
	node = transform
	scale = Vector2(node.basis.x.length(), node.basis.y.length()) * pixel_size
	pivot = Vector2.ZERO
	var up := _eye.basis.y if kind == Kind.FACING else _unit_or(node.basis.y, Vector3.UP)
	var right := _eye.basis.x
	if kind == Kind.UPRIGHT:
		right = _beside(up, node.origin)
	elif kind == Kind.FLAT:
		right = _unit_or(node.basis.x, Vector3.RIGHT)
	frame = Transform3D(right, up, right.cross(up), node.origin)
	_to_frame = Transform2D(Vector2(scale.x, 0.0), Vector2(0.0, -scale.y), Vector2.ZERO)


func join(transform: Transform3D, pixel_size: float, from: Variant, to: Variant, playback: Playback) -> void:
	if kind != Kind.BEAM:
		end = transform.origin
	kind = Kind.BEAM
	node = transform
	var start := _position_or(from, node.origin)
	end = _position_or(to, end)
	var width := node.basis.y.length() * pixel_size
	var length := maxf(start.distance_to(end), 1e-4)
	scale = Vector2(0.0, width)

	var preset := playback.preset
	var first: Variant = playback.inputs.get_property(&"inputs/from")
	var last: Variant = playback.inputs.get_property(&"inputs/to")
	if first is Vector2 and last is Vector2 and first != last and width > 0.0:
		# Moving the preset's own end leaves its sparks and flares unstretched.
		pivot = first
		tip = last
		tip = pivot + pivot.direction_to(tip) * maxf(length / width, 0.01)
		playback.inputs.steer(&"to", tip)
	else:
		pivot = Vector2(0.0, preset.size.y / 2.0) - preset.pivot
		tip = pivot + Vector2(maxf(preset.size.x, 1.0), 0.0)

	var right := _unit_or(end - start, _eye.basis.x)
	var up := -_beside(right, (start + end) / 2.0)
	frame = Transform3D(right, up, right.cross(up), start)
	var along := Transform2D(pivot.angle_to_point(tip), pivot).affine_inverse()
	_to_frame = along.scaled(Vector2(length / pivot.distance_to(tip), -width))


# Whether there is anything to see.
func has_area() -> bool:
	return _to_frame.determinant() != 0.0


# The pixel of the canvas that the camera sees at that point of the world. A flat canvas is seen from its front.
func on_canvas(point: Vector3) -> Vector2:
	if not has_area():
		return Vector2.ZERO
	var plane := Plane(frame.basis.z.normalized(), frame.origin)
	var sight := _sight_to(point)
	var slope := plane.normal.dot(sight)
	if kind != Kind.FLAT and absf(slope) > 0.05:
		point -= sight * plane.distance_to(point) / slope
	var offset := point - frame.origin
	return _to_frame.affine_inverse() * Vector2(offset.dot(frame.basis.x), offset.dot(frame.basis.y))


# That pixel of the canvas, in the node's own coordinates.
func local_point(pixel: Vector2) -> Vector3:
	var flat := _to_frame * pixel
	return node.affine_inverse() * (frame * Vector3(flat.x, flat.y, 0.0)) if node.basis.determinant() else Vector3.ZERO


func _sight_to(point: Vector3) -> Vector3:
	return -_eye.basis.z if _orthogonal else _unit_or(point - _eye.origin, -_eye.basis.z)


# The way to the right, on a canvas that turns about an upward axis to face the eye.
func _beside(axis: Vector3, point: Vector3) -> Vector3:
	return _unit_or(_sight_to(point).cross(axis), _eye.basis.x)


static func _unit_or(vector: Vector3, fallback: Vector3) -> Vector3:
	return vector.normalized() if vector.length() > 1e-6 else fallback


# `target` may have been freed.
static func _position_or(target: Variant, fallback: Vector3) -> Vector3:
	var found: Node3D = target if is_instance_valid(target) else null
	return found.global_position if found and found.is_inside_tree() else fallback
