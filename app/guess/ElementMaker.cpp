#include "app/guess/ElementMaker.h"

#include "app/document/Document.h"
#include "app/schema/SchemaController.h"
#include "app/shell/Desk.h"
#include "decoder/schema/native/NativeReader.h"
#include "widgets/bytes/RasterView.h"
#include "widgets/bytes/ReadoutPanel.h"
#include "widgets/schema/ElementDialog.h"
#include "widgets/schema/NewElement.h"

#include <QMenu>
#include <QStatusBar>

namespace unspool {
namespace {

constexpr const char* kFirstSchema = R"(<?xml version="1.0" encoding="UTF-8"?>
<schema name="new">%1
  <packet%4>
    <element name="%2" type="bytes" size="%3"/>
  </packet>
</schema>
)";
constexpr const char* kPreamble = R"(
  <preamble>
    <element name="skipped" type="bytes" size="%1"/>
  </preamble>
)";

} // namespace

ElementMaker::ElementMaker(Document& document, Inspection& inspection, SchemaController& schema, ReadoutPanel& readout,
                           const RasterView& raster, QMenu& editMenu, QStatusBar& status, QObject* parent)
    : QObject(parent), m_document(document), m_inspection(inspection), m_schema(schema), m_readout(readout),
      m_raster(raster), m_status(status)
{
    QAction* action = editMenu.addAction(tr("Ma&ke This an Element…"), tr("Ctrl+M"), this, &ElementMaker::ask);
    action->setEnabled(false);
    readout.setAction(action);
    connect(&inspection.selection, &Selection::changed, this,
            [this, action] { action->setEnabled(m_inspection.selection.bits().count > 0); });
}

QString ElementMaker::obstacle() const
{
    const SchemaSource& source = m_document.schemaSource();
    const OutlinePointer& packet = m_inspection.selection.packet();
    if (m_inspection.selection.fileBytes())
        return tr("These bytes are a carrier's, and no schema describes them.");
    if (source.path().isEmpty())
        return {};
    if (source.loaded().reader != &kNativeReader)
        return tr("Elements can be added only to a native schema. File > Convert to Schema makes one.");
    if (source.isBusy() || !source.loaded().layout || !packet || packet->index().plan != source.wordedPlan())
        return tr("The selection must lie in a packet of the schema as it is now.");
    return {};
}

void ElementMaker::ask()
{
    constexpr int kMessageMs = 8000;
    std::vector<Readout> readings = m_readout.readings();
    if (const QString why = obstacle(); !why.isEmpty() || readings.empty()) {
        m_status.showMessage(why, kMessageMs);
        return;
    }
    const bool isFirst = m_document.schemaSource().path().isEmpty();
    const RasterSetup& setup = m_raster.setup();
    const bool byUnit = setup.byPacket && m_raster.hasPackets();
    const auto make = [=, this](const ElementDialog& answers) {
        return isFirst ? startSchema(answers, byUnit) : extendSchema(answers);
    };
    auto* dialog = new ElementDialog(std::move(readings), m_readout.picked(), make, m_status.window());
    if (isFirst && !byUnit)
        dialog->askForPackets(setup.skippedBits / 8, setup.rowBits / 8);
    dialog->open();
}

QString ElementMaker::extendSchema(const ElementDialog& answers)
{
    if (QString why = obstacle(); !why.isEmpty())
        return why;
    const PacketOutline& packet = *m_inspection.selection.packet();
    const Layout& layout = packet.layout();
    const std::optional<ElementSite> site = ElementSite::in(packet, answers.reading().bits);
    if (!site)
        return tr("An element of this type would not lie inside one packet.");
    if (!site->isFree(layout, answers.name()))
        return tr("The structure already has a member named %1.").arg(answers.name());
    const SchemaSource& source = m_document.schemaSource();
    const u32 file = site->file(layout);
    const QString path = file == 0 ? source.path() : QString::fromStdString(layout.schema->files[file]);
    m_schema.rewrite(path, withElement(source.file(path)->text, layout, *site, answers.name(), answers.reading()));
    return {};
}

QString ElementMaker::startSchema(const ElementDialog& answers, bool byUnit)
{
    const BitRange& bits = answers.reading().bits;
    const u64 start = byUnit ? 0 : answers.packetStart();
    u64 length = 0;
    u64 at = 0;
    if (byUnit) {
        const UnitList units = m_inspection.store.stream()->units();
        const u64 unit = units.unitAt(bits.firstByte());
        length = units.marks[unit].end() - units.beginOf(unit);
        at = bits.first - 8 * units.beginOf(unit);
    } else {
        length = answers.packetLength();
        at = (bits.first - 8 * start) % (8 * length);
    }
    if (bits.firstByte() < start || at + bits.count > 8 * length)
        return tr("An element of this type would not lie inside one packet.");
    const QString text =
        QString(kFirstSchema)
            .arg(start > 0 ? QString(kPreamble).arg(start) : QString(), answers.name() == "data" ? "rest" : "data",
                 byUnit ? "remaining()" : QString::number(length), byUnit ? R"( framing="unit")" : "");
    const auto layout = parseSchema(text.toStdString(), "new.xml").layout;
    const ElementSite site{layout->packet, at, byUnit ? kNone : layout->nodes[layout->packet].children.front(), at};
    if (m_schema.create(withElement(text, *layout, site, answers.name(), answers.reading()).toStdString())) {
        // The user goes on with them.
        showPanel(m_raster.parentWidget());
        showPanel(&m_readout);
    }
    return {};
}

} // namespace unspool
