#include "widgets/common/ListView.h"

#include "widgets/common/Theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace unspool {
namespace {

constexpr int kCellPadding = 14;

} // namespace

ListView::ListView(const QString& accessibleName, QWidget* parent) : QTreeView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setRootIsDecorated(false);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(0);
    connect(header(), &QHeaderView::sectionResized, this, [this](int column) {
        if (header()->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton)
            m_sizedByUser.insert(column);
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (m_choose)
            m_choose(index);
    });
}

void ListView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void ListView::setColumnDigits(std::initializer_list<int> digits, int stretched)
{
    int column = 0;
    for (const int count : digits) {
        const QString title = model() != nullptr ? model()->headerData(column, Qt::Horizontal).toString() : QString();
        const int width =
            std::max(count * fontMetrics().horizontalAdvance('0'), fontMetrics().horizontalAdvance(title));
        setColumnWidth(column++, width + kCellPadding);
    }
    if (stretched >= 0) {
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
    }
}

void ListView::growToContents(int column, int mostDigits)
{
    const int most = mostDigits * fontMetrics().horizontalAdvance('0');
    if (!m_sizedByUser.contains(column) && columnWidth(column) < most)
        setColumnWidth(column, std::clamp(sizeHintForColumn(column), columnWidth(column), most));
}

void ListView::fitColumn(int column, int textWidth, bool mayShrink)
{
    if (!m_sizedByUser.contains(column) && !isColumnHidden(column))
        setColumnWidth(column, std::max(textWidth + kCellPadding, mayShrink ? 0 : columnWidth(column)));
}

void ListView::onChosen(std::function<void(const QModelIndex&)> choose)
{
    m_choose = std::move(choose);
}

void ListView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model() != nullptr && model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colors().dim);
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

void ListView::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    const bool entered = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_choose && currentIndex().isValid() && (entered || currentIndex() != before))
        m_choose(currentIndex());
}

QVBoxLayout* stackWidgets(QWidget* parent, std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return layout;
}

} // namespace unspool
