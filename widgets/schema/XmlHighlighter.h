#pragma once

#include <QSyntaxHighlighter>

namespace unspool {

class XmlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace unspool
