#pragma once

#include "widgets/common/LongScrollArea.h"
#include "widgets/model/Inspection.h"

#include <QCoreApplication>

namespace unspool {

/// The selected structure as boxes on rows of 32 bits, in stream order.
class BitDiagram : public LongScrollArea {
    Q_DECLARE_TR_FUNCTIONS(unspool::BitDiagram)

public:
    explicit BitDiagram(Inspection& inspection, QWidget* parent = nullptr);

    /// The parts of an element's box that are visible, in the viewport.
    std::vector<QRect> rectsOf(const Element& element) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Box {
        Element element;
        u64 first = 0; ///< In bits from m_origin.
        u64 end = 0;
        u32 group = 0; ///< Boxes of one structure have one colour.
    };

    void followSelection(Selection::Move move);
    void addBoxes(const Element& structure);
    u64 lineOfRow(u64 row) const;
    int xOf(u64 bit) const;
    std::vector<QRect> rectsOf(const Box& box) const;
    const Box* boxAt(const QPoint& position) const;
    bool isSelected(const Box& box) const;
    void paintRuler(QPainter& painter) const;
    void paintBox(QPainter& painter, const Box& box) const;

    Inspection& m_inspection;
    OutlinePointer m_packet;
    Element m_structure;
    u64 m_origin = 0; ///< The first bit of the byte in which the structure starts.
    std::vector<Box> m_boxes;
    /// The rows in which a box starts or ends. Those between them are left out.
    std::vector<u64> m_rows;
};

} // namespace unspool
