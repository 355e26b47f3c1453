#pragma once

#include "decoder/base/Units.h"

#include <QIcon>

namespace unspool {

enum class Icon : u8 {
    Open,
    Save,
    Export,
    Schema,
    Reload,
    Follow,
    Back,
    Forward,
    Up,
    Down,
    GoTo,
    Problem,
    Bookmark,
    Pin,
    Column,
    Filter,
    Timing,
    Close,
    Float,
};

/// A line drawing that is sharp at any scale and takes the theme's text colour.
QIcon icon(Icon which);

/// A rounded square of one colour.
QIcon swatch(const QColor& color);

} // namespace unspool
