#include "widgets/start/StartPage.h"

#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace unspool {
namespace {

constexpr int kFilesRole = Qt::UserRole;
constexpr int kDetailRole = Qt::UserRole + 1;

/// A link with a line of detail below it.
class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool enabled = index.flags().testFlag(Qt::ItemIsEnabled);
        if (enabled && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, tint(colors().accent, 0.1F));
        const QRect box = option.rect.adjusted(8, 5, -8, -5);
        const auto draw = [&](int role, Qt::Alignment edge, Qt::TextElideMode elide, const QColor& color) {
            painter->setPen(color);
            painter->drawText(box, edge,
                              option.fontMetrics.elidedText(index.data(role).toString(), elide, box.width()));
        };
        draw(Qt::DisplayRole, Qt::AlignTop, Qt::ElideMiddle, enabled ? colors().accent : colors().dim);
        draw(kDetailRole, Qt::AlignBottom, Qt::ElideRight, colors().dim);
    }
};

QLabel* makeHeading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

void fill(QListWidget& list, const QList<StartPage::Entry>& entries)
{
    list.clear();
    for (const StartPage::Entry& entry : entries) {
        auto* item = new QListWidgetItem(entry.title, &list);
        item->setData(kDetailRole, entry.detail);
        item->setToolTip(plainToolTip(entry.detail));
        item->setData(kFilesRole, entry.files);
        item->setFlags(entry.files.isEmpty() ? Qt::NoItemFlags : Qt::ItemIsEnabled);
    }
}

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent), m_recent(new QListWidget), m_examples(new QListWidget)
{
    setAccessibleName(tr("Start page"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(QSize(64, 64), devicePixelRatioF()));
    auto* advice = new QLabel(
        tr("Open a recording and its schema, DBC, C header or other definition, or drop them on this window."));
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(makeHeading("Unspool", 2.3));
    words->addWidget(advice);
    auto* title = new QHBoxLayout;
    title->setSpacing(16);
    title->addWidget(logo);
    title->addLayout(words, 1);

    auto* open = new QPushButton(tr("Open Files…"));
    auto* demo = new QPushButton(tr("Try the Demo"));
    for (QPushButton* button : {open, demo}) {
        button->setMinimumSize(button->sizeHint() + QSize(24, 10));
        title->addWidget(button);
    }
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    connect(demo, &QPushButton::clicked, this, &StartPage::demoRequested);

    auto* lists = new QHBoxLayout;
    lists->setSpacing(32);
    lists->addLayout(makeList(tr("Recent"), m_recent, &StartPage::recentChosen), 1);
    lists->addLayout(makeList(tr("Example schemas"), m_examples, &StartPage::exampleChosen), 2);

    auto* column = new QWidget;
    column->setMaximumWidth(145 * fontMetrics().horizontalAdvance('0'));
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins(16, 48, 16, 16);
    rows->setSpacing(32);
    rows->addLayout(title);
    rows->addLayout(lists, 1);
    (new QHBoxLayout(this))->addWidget(column);
    setFocusProxy(open);
}

void StartPage::setRecent(const QList<Entry>& entries)
{
    fill(*m_recent, entries.isEmpty() ? QList<Entry>{{tr("Files that you open appear here."), {}, {}}} : entries);
}

void StartPage::setExamples(const QList<Entry>& entries)
{
    fill(*m_examples, entries);
}

QLayout* StartPage::makeList(const QString& heading, QListWidget* list, void (StartPage::*chosen)(const QStringList&))
{
    list->setAccessibleName(heading);
    list->setFrameShape(QFrame::NoFrame);
    list->setItemDelegate(new EntryDelegate(list));
    list->viewport()->setAttribute(Qt::WA_Hover);
    const auto choose = [this, chosen](const QListWidgetItem* item) {
        if (const QStringList files = item->data(kFilesRole).toStringList(); !files.isEmpty() && isVisible())
            emit(this->*chosen)(files);
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);

    QLabel* label = makeHeading(heading, 1.15);
    label->setIndent(8);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(8);
    layout->addWidget(label);
    layout->addWidget(list);
    return layout;
}

} // namespace unspool
