#include "widgets/manual/Markdown.h"

#include "widgets/common/Theme.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace unspool {
namespace {

/// A stretch of text in one format. They are listed before any is changed, since a change can merge them.
struct Stretch {
    QTextCursor cursor;
    QTextCharFormat format;
};

QList<Stretch> stretchesOf(const QTextBlock& block)
{
    QList<Stretch> stretches;
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const QTextFragment fragment = each.fragment();
        QTextCursor cursor(block);
        cursor.setPosition(fragment.position());
        cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        stretches.append({cursor, fragment.charFormat()});
    }
    return stretches;
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

/// Each line of code is a block.
bool areOneListing(const QTextBlock& a, const QTextBlock& b)
{
    return isCode(a) && isCode(b) &&
           a.blockFormat().property(QTextFormat::BlockCodeLanguage) ==
               b.blockFormat().property(QTextFormat::BlockCodeLanguage);
}

QColor shade()
{
    return tint(colors().dim, 0.12F);
}

void styleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (isCode(block)) {
        format.setBackground(shade());
        format.setNonBreakableLines(false);
        format.setTopMargin(areOneListing(block, block.previous()) ? 0 : 8);
        format.setBottomMargin(areOneListing(block, block.next()) ? 0 : 8);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(20);
        format.setBottomMargin(8);
    }
    cursor.setBlockFormat(format);

    const QString fixedFamily = fixedFont().family();
    for (Stretch& stretch : stretchesOf(block)) {
        if (isCode(block) || stretch.format.fontFixedPitch()) {
            stretch.format.setFontFamilies({fixedFamily});
            stretch.format.clearProperty(QTextFormat::FontPointSize);
            if (!isCode(block))
                stretch.format.setBackground(shade());
        }
        if (stretch.format.isAnchor())
            stretch.format.setForeground(colors().accent);
        stretch.cursor.setCharFormat(stretch.format);
    }
}

void styleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(colors().line);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
}

} // namespace

void renderMarkdown(QTextDocument& document, const QString& markdown)
{
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        styleBlock(block);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table);
    }
    edit.endEditBlock();
}

QList<Heading> headingsOf(const QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    QList<Heading> headings;
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const int level = block.blockFormat().headingLevel();
        if (level == 0 || block.text().isEmpty())
            continue;
        QString anchor = block.text().toLower().remove(punctuation).replace(' ', '-');
        if (const int earlier = uses[anchor]++; earlier > 0)
            anchor += '-' + QString::number(earlier);
        headings.append({level, block.text(), anchor, block.position()});
    }
    return headings;
}

void fitImages(QTextDocument& document, const std::function<int(const QUrl&)>& fit)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            continue;
        for (Stretch& stretch : stretchesOf(block)) {
            QTextImageFormat format = stretch.format.toImageFormat();
            if (!format.isValid())
                continue;
            format.setWidth(fit(QUrl(format.name())));
            stretch.cursor.setCharFormat(format);
        }
    }
}

} // namespace unspool
