#include "widgets/bytes/ReadoutPanel.h"

#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"
#include "widgets/model/Inspection.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QToolButton>

namespace unspool {
namespace {

constexpr int kReadingRole = Qt::UserRole;
constexpr qsizetype kShownCharacters = 64;

} // namespace

QString shownValue(const Readout& reading)
{
    QString text = reading.value.left(kShownCharacters);
    for (QChar& character : text)
        character = character.isPrint() || character.isSurrogate() ? character : u'·';
    return text.size() < reading.value.size() ? text + "…" : text;
}

ReadoutPanel::ReadoutPanel(Inspection& inspection, QWidget* parent)
    : QWidget(parent), m_inspection(inspection), m_view(new ListView(tr("Readings of the selected bytes"))),
      m_model(new QStandardItemModel(this)), m_button(new QToolButton)
{
    m_model->setHorizontalHeaderLabels({tr("As"), tr("Big-endian"), tr("Little-endian")});
    m_view->setModel(m_model);
    m_view->setPlaceholder(tr("Select some bytes to see what they may be."));
    m_view->setRootIsDecorated(false);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_view->setAllColumnsShowFocus(false);
    m_view->setColumnDigits({15});
    for (const int column : {1, 2})
        m_view->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 6, 2);
    row->addWidget(m_button, 0, Qt::AlignRight);
    stackWidgets(this, {m_view, bar});
    setFocusProxy(m_view);

    connect(&inspection.selection, &Selection::changed, this, &ReadoutPanel::refill);
    connect(m_view, &QAbstractItemView::activated, m_button, &QToolButton::click);
}

void ReadoutPanel::setAction(QAction* action)
{
    m_button->setDefaultAction(action);
}

std::vector<Readout> ReadoutPanel::readings() const
{
    const auto& inFile = m_inspection.selection.fileBytes();
    const std::shared_ptr<const Stream>& stream = inFile ? m_inspection.store.file() : m_inspection.store.stream();
    if (!stream)
        return {};
    return readingsOf(*stream,
                      inFile ? BitRange::ofBytes(inFile->offset, inFile->length) : m_inspection.selection.bits());
}

int ReadoutPanel::picked() const
{
    return isVisible() ? m_view->currentIndex().data(kReadingRole).toInt() : 0;
}

void ReadoutPanel::showEvent(QShowEvent* /*event*/)
{
    refill();
}

// The rows are filled in place, so that the user can step through the stream and watch one of them.
void ReadoutPanel::refill()
{
    if (!isVisible())
        return;
    const std::vector<Readout> all = readings();
    int row = -1;
    for (size_t i = 0; i < all.size(); ++i) {
        const Readout& reading = all[i];
        const auto put = [&](int column, const QString& text, const QString& tip) {
            const QModelIndex cell = m_model->index(row, column);
            m_model->setData(cell, text);
            m_model->setData(cell, plainToolTip(tip), Qt::ToolTipRole);
            m_model->setData(cell, static_cast<int>(i), kReadingRole);
        };
        if (reading.order != Readout::Order::Little) {
            m_model->setRowCount(std::max(++row + 1, m_model->rowCount()));
            put(0, reading.title, {});
            put(1, shownValue(reading), reading.value + '\n' + reading.attributes);
        }
        if (reading.order != Readout::Order::Big)
            put(2, shownValue(reading), reading.value + '\n' + reading.attributes);
    }
    m_model->setRowCount(row + 1);
}

} // namespace unspool
