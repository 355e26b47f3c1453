#include "decoder/platform/Stream.h"
