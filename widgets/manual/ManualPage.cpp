#include "widgets/manual/ManualPage.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace unspool {
namespace {

constexpr int kMargin = 20;

} // namespace

ManualPage::ManualPage(ManualReader read, QWidget* parent) : QTextBrowser(parent), m_read(std::move(read))
{
    setOpenLinks(false);
    setFrameShape(NoFrame);
    // A scroll bar that came and went would change the images' width, and so the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void ManualPage::showPage(const QString& path)
{
    m_path = path;
    clear();
    renderMarkdown(*document(), QString::fromUtf8(m_read(path)));
    document()->setDocumentMargin(kMargin);
    fit();
    moveCursor(QTextCursor::Start);
}

void ManualPage::showAnchor(const QString& anchor)
{
    QTextCursor cursor(document());
    for (const Heading& heading : headingsOf(*document())) {
        if (heading.anchor == anchor)
            cursor.setPosition(heading.position);
    }
    setTextCursor(cursor);
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    const double top = cursor.atStart() ? 0 : layout->blockBoundingRect(cursor.block()).top();
    verticalScrollBar()->setValue(static_cast<int>(top));
}

QUrl ManualPage::resolved(const QUrl& link) const
{
    if (!link.isRelative())
        return link;
    QUrl place = QUrl('/' + m_path).resolved(link);
    place.setPath(place.path().mid(1));
    return place;
}

QVariant ManualPage::loadResource(int /*type*/, const QUrl& name)
{
    return QImage::fromData(m_read(resolved(name).path()));
}

void ManualPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_path.isEmpty()) {
        const int top = verticalScrollBar()->value();
        showPage(m_path);
        verticalScrollBar()->setValue(top);
    }
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fit();
}

void ManualPage::fit()
{
    fitImages(*document(), [this](const QUrl& name) {
        // Qt's own scaling makes the text in a screenshot ragged.
        const auto image = loadResource(QTextDocument::ImageResource, name).value<QImage>();
        const int width = std::min(image.width(), viewport()->width() - 2 * kMargin);
        document()->addResource(QTextDocument::ImageResource, name,
                                image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
        return width;
    });
    // A long page is laid out bit by bit, and cannot be scrolled to its end until that is done.
    verticalScrollBar()->setMaximum(static_cast<int>(document()->size().height()) - viewport()->height());
}

} // namespace unspool
