// Past this part of its radius, a strip has under 0.4% of its peak, so it is cut off there.
const float kRim = 0.92;
