#pragma once

#include <QCoreApplication>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace unspool {

class RasterView;
struct Inspection;
struct RasterSetup;

/// The raster view, with a line that sets it up.
class RasterPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::RasterPanel)

public:
    explicit RasterPanel(Inspection& inspection, QWidget* parent = nullptr);

    RasterView& view() const { return *m_view; }
    /// Brings what is out of range into it.
    void setSetup(RasterSetup setup);

private:
    void takeControls();

    RasterView* m_view;
    QComboBox* m_cells;
    QCheckBox* m_byPacket;
    QSpinBox* m_row;
    QSpinBox* m_skipped;
    QSpinBox* m_zoom;
    bool m_filling = false;
};

} // namespace unspool
