#pragma once

#include "decoder/schema/Diagnostic.h"

#include <QPlainTextEdit>
#include <QTimer>

#include <optional>

namespace unspool {

class XmlHighlighter;

/// XML with line numbers, and with errors and warnings marked in place.
class SchemaEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SchemaEditor(QWidget* parent = nullptr);

    /// Starts afresh. A long text comes in pieces, so that the window does not stall, and is read-only until then.
    /// Very long lines are broken between their tags, here and in replaceText().
    void load(const QString& text);
    bool isLoading() const { return m_loader.isActive(); }
    /// Changes the text in one step that Undo takes back, and keeps the user's place.
    void replaceText(const QString& given);
    /// Unlike toPlainText(), this keeps every character as it is.
    QString text() const;

    void setDiagnostics(std::vector<Diagnostic> diagnostics);
    void goTo(Location location);

signals:
    /// By the user.
    void edited();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void loadPiece();
    QString breakLongLines(const QString& text);
    /// Of a place in the text as it was given.
    Location shownPlace(u32 line, u32 column) const;
    QTextCursor cursorAt(u32 line, u32 column) const;
    void updateMarks();
    void updateGutter();
    void paintGutter();

    XmlHighlighter* m_highlighter;
    QWidget* m_gutter;
    QTimer m_loader;
    QString m_unloaded;
    qsizetype m_loaded = 0;
    std::optional<Location> m_destination; ///< Where to go once the text is there.
    std::vector<Diagnostic> m_diagnostics;
    std::vector<Location> m_breaks; ///< What the added line ends precede, until an edit makes them part of the text.
    bool m_replacing = false;
};

} // namespace unspool
