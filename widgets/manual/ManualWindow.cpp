#include "widgets/manual/ManualWindow.h"

#include "widgets/common/Icons.h"
#include "widgets/common/ListView.h"
#include "widgets/common/Wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QToolBar>
#include <QToolTip>
#include <QTreeWidget>

namespace unspool {
namespace {

constexpr int kPlaceRole = Qt::UserRole;

} // namespace

ManualWindow::ManualWindow(const QStringList& pages, const ManualReader& read, QWidget* parent)
    : QWidget(parent, Qt::Window), m_paths(pages), m_contents(new QTreeWidget), m_search(new QLineEdit),
      m_page(new ManualPage(read))
{
    setWindowTitle(tr("Unspool Manual"));
    const int digit = fontMetrics().horizontalAdvance('0');
    resize(QSize(150 * digit, 100 * digit).boundedTo(screen()->availableSize() * 0.9));

    auto* bar = new QToolBar;
    m_backAction = bar->addAction(icon(Icon::Back), tr("Back"), this, [this] { retrace(m_back, m_forward); });
    m_backAction->setShortcut(QKeySequence::Back);
    m_forwardAction = bar->addAction(icon(Icon::Forward), tr("Forward"), this, [this] { retrace(m_forward, m_back); });
    m_forwardAction->setShortcut(QKeySequence::Forward);
    bar->addWidget(m_search);
    m_search->setPlaceholderText(tr("Search the manual; Enter finds the next place"));
    m_search->setAccessibleName(tr("Search"));
    m_page->setAccessibleName(tr("Page"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setHeaderHidden(true);
    m_contents->setFrameShape(QFrame::NoFrame);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_contents);
    splitter->addWidget(m_page);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({36 * digit, 114 * digit});
    stackWidgets(this, {bar, splitter})->setStretch(1, 1);

    listContents(read);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            goTo(item->data(0, kPlaceRole).toUrl());
    };
    connect(m_contents, &QTreeWidget::currentItemChanged, this, choose);
    connect(m_contents, &QTreeWidget::itemClicked, this, choose);
    connect(m_page, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { goTo(m_page->resolved(link)); });
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    m_page->setFocus();
}

void ManualWindow::listContents(const ManualReader& read)
{
    for (const QString& path : m_paths) {
        QTextDocument document;
        renderMarkdown(document, QString::fromUtf8(read(path)));
        m_texts.append(document.toPlainText());
        auto* page = new QTreeWidgetItem(m_contents, {path});
        page->setData(0, kPlaceRole, QUrl(path));
        QTreeWidgetItem* section = page;
        for (const Heading& heading : headingsOf(document)) {
            QTreeWidgetItem* item = page;
            if (heading.level > 1) {
                item = new QTreeWidgetItem(heading.level == 2 ? page : section);
                item->setData(0, kPlaceRole, QUrl(path + '#' + heading.anchor));
            }
            if (heading.level == 2)
                section = item;
            item->setText(0, heading.text);
            item->setToolTip(0, plainToolTip(heading.text));
        }
    }
}

void ManualWindow::goTo(const QUrl& place)
{
    if (!place.isRelative()) {
        QDesktopServices::openUrl(place);
        return;
    }
    const Visit left = currentVisit();
    showPlace(place);
    if (!left.path.isEmpty() && (left.path != m_page->path() || left.top != currentVisit().top)) {
        m_back.append(left);
        m_forward.clear();
    }
    m_backAction->setEnabled(!m_back.isEmpty());
    m_forwardAction->setEnabled(!m_forward.isEmpty());
}

void ManualWindow::showPlace(const QUrl& place)
{
    if (place.path() != m_page->path())
        m_page->showPage(place.path());
    m_page->showAnchor(place.fragment(QUrl::FullyDecoded));

    QTreeWidgetItem* listed = nullptr;
    for (QTreeWidgetItemIterator each(m_contents); *each != nullptr; ++each) {
        if ((*each)->data(0, kPlaceRole).toUrl() == place)
            listed = *each;
    }
    const QSignalBlocker blocker(m_contents);
    m_contents->setCurrentItem(listed);
    if (listed != nullptr)
        listed->setExpanded(true);
}

void ManualWindow::retrace(QList<Visit>& from, QList<Visit>& to)
{
    to.append(currentVisit());
    const Visit visit = from.takeLast();
    showPlace(QUrl(visit.path));
    m_page->verticalScrollBar()->setValue(visit.top);
    m_backAction->setEnabled(!m_back.isEmpty());
    m_forwardAction->setEnabled(!m_forward.isEmpty());
}

void ManualWindow::findNext()
{
    const QString text = m_search->text();
    if (text.isEmpty() || m_page->find(text))
        return;
    const qsizetype current = m_paths.indexOf(m_page->path());
    for (qsizetype step = 1; step <= m_paths.size(); ++step) {
        const qsizetype page = (current + step) % m_paths.size();
        if (m_texts[page].contains(text, Qt::CaseInsensitive)) {
            goTo(QUrl(m_paths[page]));
            m_page->find(text);
            return;
        }
    }
    QToolTip::showText(m_search->mapToGlobal(m_search->rect().bottomLeft()), tr("No page has this text."), m_search);
}

ManualWindow::Visit ManualWindow::currentVisit() const
{
    return {m_page->path(), m_page->verticalScrollBar()->value()};
}

} // namespace unspool
