#include "app/commands/ElementCommands.h"

#include "app/document/Failure.h"
#include "decoder/export/JsonLines.h"
#include "widgets/bytes/HexView.h"
#include "widgets/common/Icons.h"
#include "widgets/common/Wording.h"
#include "widgets/model/ElementText.h"
#include "widgets/model/Inspection.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStatusBar>

#include <algorithm>
#include <array>

namespace unspool {
namespace {

constexpr u64 kMostCopiedBytes = 16 * kMiB;
/// Of the stream. Their values take tens of times as much as text.
constexpr u64 kMostBytesCopiedAsValues = 4 * kMiB;

int positionOf(std::optional<Encoding> encoding)
{
    return encoding ? valueOf(*encoding) + 1 : 0;
}

} // namespace

ElementCommands::ElementCommands(Inspection& inspection, QMenu& menu, QStatusBar& status, const QList<QWidget*>& views,
                                 const QList<QAction*>& further, QObject* parent)
    : QObject(parent), m_inspection(inspection), m_status(status)
{
    addActions(menu);
    updateActions();
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    for (QWidget* view : views) {
        view->setContextMenuPolicy(Qt::ActionsContextMenu);
        view->addActions(menu.actions() << separator << further);
    }
    connect(&m_inspection.selection, &Selection::changed, this, &ElementCommands::updateActions);
    connect(&m_inspection.presentation, &Presentation::encodingsChanged, this, &ElementCommands::updateActions);
    connect(&m_inspection.presentation, &Presentation::columnsChanged, this, &ElementCommands::updateActions);
}

void ElementCommands::addActions(QMenu& menu)
{
    const Selection* selection = &m_inspection.selection;
    Presentation* presentation = &m_inspection.presentation;
    const auto path = [selection] { return selection->packet()->path(selection->element()); };

    m_needBytes << menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &ElementCommands::copy);
    m_needElement << menu.addAction(tr("Copy &Path"), tr("Ctrl+Shift+C"), this,
                                    [path] { QApplication::clipboard()->setText(path()); });
    m_json = menu.addAction(tr("Copy Packet as &JSON"), tr("Ctrl+J"), this, &ElementCommands::copyJson);
    m_needBytes << menu.addAction(tr("Copy Bytes as &Hex"), tr("Ctrl+H"), this, &ElementCommands::copyBytes);
    menu.addSeparator();
    m_column = menu.addAction(icon(Icon::Column), tr("Show as a Co&lumn"), tr("Ctrl+L"), this,
                              [presentation, path] { presentation->toggleColumn(path()); });
    m_column->setCheckable(true);
    QMenu* elementMenu = menu.addMenu(tr("Show This &Element In"));
    m_elementEncodings =
        addEncodings(*elementMenu, tr("As &All Elements"), "Ctrl+", [=](std::optional<Encoding> encoding) {
            const PacketOutline& packet = *selection->packet();
            presentation->setEncoding(packet.layout(), packet.nodeId(selection->element()), encoding);
        });
    m_allEncodings =
        addEncodings(*menu.addMenu(tr("Show &All Elements In")), tr("As the &Schema Says"), "Alt+",
                     [presentation](std::optional<Encoding> encoding) { presentation->setAllEncodings(encoding); });
    m_needElement << m_column << elementMenu->menuAction() << elementMenu->actions();
    m_needElement << menu.addAction(icon(Icon::Schema), tr("Show in the &Schema"), tr("F12"), this, [this, selection] {
        emit schemaLineChosen(selection->packet()->node(selection->element()).member->location);
    });
}

QActionGroup* ElementCommands::addEncodings(QMenu& menu, const QString& defaultTitle, const QString& modifier,
                                            const Choose& choose)
{
    auto* group = new QActionGroup(&menu);
    const std::array titles{defaultTitle, tr("&Decimal"), tr("&Hexadecimal"), tr("&Binary")};
    for (const auto encoding :
         std::array<std::optional<Encoding>, 4>{{{}, Encoding::Dec, Encoding::Hex, Encoding::Bin}}) {
        const int position = positionOf(encoding);
        QAction* action = menu.addAction(titles.at(position), modifier + QString::number(position), this,
                                         [choose, encoding] { choose(encoding); });
        action->setCheckable(true);
        group->addAction(action);
    }
    return group;
}

void ElementCommands::updateActions()
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const Element element = m_inspection.selection.element();
    const Presentation::Choices& choices = m_inspection.presentation.choices();
    for (QAction* action : m_needElement)
        action->setEnabled(!element.isPacket());
    for (QAction* action : m_needBytes)
        action->setEnabled(packet || m_inspection.selection.bits().count > 0);
    m_json->setEnabled(packet && !packet->row().isGap && !packet->tree().isEmpty());
    m_allEncodings->actions().at(positionOf(choices.allEncoding))->setChecked(true);
    m_column->setChecked(packet && choices.columns.contains(packet->path(element)));
    if (element.isPacket())
        return;
    const auto own = choices.encodings.find(QString::fromStdString(packet->layout().path(packet->nodeId(element))));
    m_elementEncodings->actions().at(own == choices.encodings.end() ? 0 : positionOf(*own))->setChecked(true);
}

/// An element's value; else a packet as JSON; and in the hex view, or where there is no packet, bytes.
void ElementCommands::copy()
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    const Element element = m_inspection.selection.element();
    if (dynamic_cast<HexView*>(m_status.window()->focusWidget()) != nullptr ||
        (element.isPacket() && (!packet || packet->row().isGap)))
        copyBytes();
    else if (element.isPacket())
        copyJson();
    else
        copyText(packet->isStructure(element) ? 0 : packet->bits(element).count / 8,
                 packet->leaf(element) ? kMostCopiedBytes : kMostBytesCopiedAsValues,
                 [packet, element, choices = m_inspection.presentation.choices()] {
                     Presentation presentation;
                     presentation.setChoices(choices);
                     return ElementText(*packet, element, presentation).exactValue();
                 });
}

void ElementCommands::copyJson()
{
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (packet->tree().isEmpty())
        return;
    copyText(packet->row().length, kMostBytesCopiedAsValues, [packet] {
        const StreamRow& row = packet->row();
        const PacketInfo info{row.packet, row.offset, static_cast<u32>(row.length), row.kind, row.problems};
        return QString::fromStdString(packetJson(packet->index(), info, packet->tree(), false));
    });
}

void ElementCommands::copyBytes()
{
    const auto& inFile = m_inspection.selection.fileBytes();
    const std::shared_ptr<const Stream>& stream = inFile ? m_inspection.store.file() : m_inspection.store.stream();
    const BitRange bits = inFile ? BitRange::ofBytes(inFile->offset, inFile->length) : m_inspection.selection.bits();
    const u64 end = std::min(bits.endByte(), stream->size());
    const u64 first = std::min(bits.firstByte(), end);
    copyText(end - first, kMostCopiedBytes, [=] { return hexText({stream->data() + first, end - first}); });
}

void ElementCommands::copyText(u64 bytes, u64 mostBytes, std::function<QString()> write)
{
    constexpr int kMessageMs = 5000;
    if (bytes > mostBytes) {
        m_status.showMessage(tr("At most %1 can be copied.").arg(sizeText(mostBytes)), kMessageMs);
        return;
    }
    m_worker.runUnlessQuick(bytes < kLongPacketBytes, [this, write = std::move(write)] {
        QString text;
        const Message failure = failureOf([&] { text = write(); });
        return [this, text, failure] {
            if (failure.empty())
                QApplication::clipboard()->setText(text);
            else
                m_status.showMessage(translated(failure), kMessageMs);
        };
    });
}

} // namespace unspool
