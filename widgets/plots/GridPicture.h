#pragma once

#include "widgets/plots/CellPainter.h"

#include <QImage>

#include <functional>

namespace unspool {

/// The cells of a waterfall, a spectrogram or a scatter in their colours. An empty cell has none.
class GridPicture {
public:
    enum class Shape : u8 {
        Cells,
        Columns, ///< Those that lie apart are as wide as the closest two allow.
        Points,  ///< They are dots if most have room for that.
    };

    GridPicture() = default;
    GridPicture(const PlotData& data, Shape shape, const std::function<QRgb(const Extent&)>& colorOf);

    void paint(QPainter& painter, const Projection& projection) const;

private:
    bool hasRoom(QPoint cell) const;

    Axis m_x;
    Axis m_y;
    QImage m_image;
    std::vector<QPoint> m_dots;
};

/// Rings around the origin, and spokes every 30 degrees with their azimuths.
void paintCompass(QPainter& painter, const Projection& projection, double ringStep);

} // namespace unspool
