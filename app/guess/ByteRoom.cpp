#include "app/guess/ByteRoom.h"

#include "app/document/Document.h"

#include <QDockWidget>
#include <QMainWindow>

namespace unspool {

ByteRoom::ByteRoom(Document& document, QMainWindow& desk, QWidget& list, const std::array<QDockWidget*, 3>& panels,
                   QObject* parent)
    : QObject(parent), m_document(document), m_desk(desk), m_list(list), m_panels(panels)
{
    // A schema that is opened along with the stream comes a moment after it.
    const auto update = [this] {
        if (isWanted())
            QTimer::singleShot(0, this, &ByteRoom::take);
        else
            giveBack();
    };
    connect(&document.streamSource(), &StreamSource::changed, this, update);
    connect(&document.schemaSource(), &SchemaSource::changed, this, update);
}

bool ByteRoom::isWanted() const
{
    return m_document.schemaSource().path().isEmpty() && !m_document.streamSource().path().isEmpty();
}

void ByteRoom::take()
{
    if (!isWanted() || !m_usual.isEmpty())
        return;
    emit taking();
    m_usual = m_desk.saveState();
    m_list.hide();
    m_desk.centralWidget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    for (QDockWidget* dock : m_desk.findChildren<QDockWidget*>())
        dock->hide();
    for (QDockWidget* dock : m_panels) {
        dock->setFloating(false);
        m_desk.removeDockWidget(dock);
    }
    const auto [bytes, raster, readout] = m_panels;
    m_desk.addDockWidget(Qt::BottomDockWidgetArea, bytes);
    m_desk.splitDockWidget(bytes, raster, Qt::Horizontal);
    m_desk.splitDockWidget(raster, readout, Qt::Vertical);
    for (QDockWidget* dock : m_panels)
        dock->show();
    m_desk.resizeDocks({bytes, raster}, {m_desk.width() * 47 / 100, m_desk.width() * 53 / 100}, Qt::Horizontal);
    m_desk.resizeDocks({raster, readout}, {m_desk.height() / 2, m_desk.height() / 2}, Qt::Vertical);
    bytes->widget()->setFocus();
}

void ByteRoom::giveBack()
{
    if (m_usual.isEmpty())
        return;
    m_desk.centralWidget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_list.show();
    m_desk.restoreState(std::exchange(m_usual, {}));
    m_list.setFocus();
}

} // namespace unspool
