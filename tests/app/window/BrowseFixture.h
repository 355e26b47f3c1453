#pragma once

#include "tests/app/window/WindowFixture.h"
#include "widgets/bytes/HexView.h"
#include "widgets/common/ListView.h"
#include "widgets/elements/ElementPanel.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>

namespace unspool {

/// What a user does with a packet's elements and bits.
class BrowseFixture : public WindowFixture {
protected:
    static QString copied() { return QApplication::clipboard()->text(); }

    void clickElement(const QString& elementPath, int column = ElementModel::ValueColumn) const
    {
        click(find<ElementPanel>().view(), elementIndex(elementPath, column));
    }

    /// `bit` counts from the left of the byte's digits.
    QPoint pointOfBit(u64 offset, int bit) const
    {
        const QRectF digits = find<HexView>().digitsRect(offset);
        return {static_cast<int>(digits.left() + (bit + 0.5) * digits.width() / 8), static_cast<int>(digits.top()) + 1};
    }

    void clickBit(u64 offset, int bit) const
    {
        QTest::mouseClick(find<HexView>().viewport(), Qt::LeftButton, {}, pointOfBit(offset, bit));
    }

    /// A 1 for each bit of a byte that the hex view paints as selected.
    QString paintedBits(u64 offset) const
    {
        const QImage picture = find<HexView>().viewport()->grab().toImage();
        QString bits;
        for (int bit = 0; bit < 8; ++bit)
            bits += picture.pixelColor(pointOfBit(offset, bit)) == window().palette().highlight().color() ? '1' : '0';
        return bits;
    }
};

} // namespace unspool
