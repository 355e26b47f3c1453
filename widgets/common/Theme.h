#pragma once

#include "decoder/base/Units.h"

#include <QColor>
#include <QFont>

namespace unspool {

enum class Theme : u8 { System, Light, Dark };

/// The colours that mean something, beyond Qt's palette. All but `line` are readable as text.
struct Colors {
    QColor dim;
    QColor line;
    QColor accent;
    QColor problem;
    QColor gap;
    QColor warning;
    QColor changed;
    QColor literal;
};

/// Sets the application's style and palette.
void applyTheme(Theme theme);

const Colors& colors();
QColor kindColor(u32 kind);
/// A colour as a tint that lets `1 - strength` of what lies below show through.
QColor tint(QColor color, float strength);

QFont fixedFont();
/// The height of a row in every list.
int rowHeight(const QFont& font);

} // namespace unspool
