#include "app/shell/SelectionKeeper.h"

#include "app/shell/Workspace.h"
#include "widgets/model/Inspection.h"

#include <utility>

namespace unspool {

SelectionKeeper::SelectionKeeper(Inspection& inspection, Workspace& workspace, QObject* parent)
    : QObject(parent), m_inspection(inspection)
{
    workspace.addState({Workspace::Subject::Sight, [this](QJsonObject& json) { save(json); },
                        [this](const QJsonObject& json) { m_awaited = json["selection"].toObject(); }});
    // Queued, since the views must have taken in the snapshot before they can scroll.
    connect(&inspection.store, &PacketStore::changed, this, &SelectionKeeper::selectAwaited, Qt::QueuedConnection);
    connect(&inspection.selection, &Selection::changed, this, [this](Selection::Move move) {
        if (move != Selection::Move::Refresh)
            m_awaited = {};
    });
}

void SelectionKeeper::save(QJsonObject& json) const
{
    const Selection& selection = m_inspection.selection;
    const OutlinePointer& packet = selection.packet();
    if (!m_awaited.isEmpty()) {
        json["selection"] = m_awaited;
    } else if (packet && (packet->row().row != 0 || !selection.element().isPacket())) {
        json["selection"] = QJsonObject{{"offset", static_cast<qint64>(valueOf(packet->row().offset))},
                                        {"element", packet->path(selection.element())}};
    } else {
        json.remove("selection");
    }
}

void SelectionKeeper::selectAwaited()
{
    const ByteOffset offset{static_cast<u64>(m_awaited.value("offset").toInteger())};
    const std::optional<StreamRow> row = m_awaited.isEmpty() ? std::nullopt : m_inspection.store.rowAt(offset);
    if (!row)
        return;
    const QString path = std::exchange(m_awaited, {}).value("element").toString();
    m_inspection.selection.selectWithin(
        *row, [path](const PacketOutline& packet) { return packet.find(path); }, Selection::Move::Jump);
}

} // namespace unspool
