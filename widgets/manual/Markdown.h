#pragma once

#include <QList>
#include <QUrl>

#include <functional>

class QTextDocument;

namespace unspool {

struct Heading {
    int level = 1;
    QString text;
    QString anchor;   ///< As GitHub makes it, so that one link works in both places.
    int position = 0; ///< In the document.
};

/// Fills a document, and gives its headings, tables and code the room and the colours that Qt leaves out.
void renderMarkdown(QTextDocument& document, const QString& markdown);

QList<Heading> headingsOf(const QTextDocument& document);

/// Makes each image as wide as `fit` says, which is given its name.
void fitImages(QTextDocument& document, const std::function<int(const QUrl&)>& fit);

} // namespace unspool
