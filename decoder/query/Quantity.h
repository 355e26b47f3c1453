#pragma once

#include "decoder/values/Quantity.h"
