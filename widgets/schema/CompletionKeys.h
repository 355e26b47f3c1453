#pragma once

#include "widgets/schema/SchemaCompletion.h"

#include <QObject>
#include <QPointer>

#include <functional>

class QKeyEvent;
class QPlainTextEdit;

namespace unspool {

class ProposalList;

/// Gives an editor a list of proposals: as the user types, and on Ctrl+Space.
class CompletionKeys : public QObject {
public:
    /// `otherTexts` gives those of the schema's other files.
    CompletionKeys(QPlainTextEdit& editor, Grammar grammar, std::function<QStringList()> otherTexts);
    ~CompletionKeys() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(QKeyEvent& event);
    void suggest(bool asked);
    void take(int row);
    void close();

    QPlainTextEdit& m_editor;
    const Grammar m_grammar;
    std::function<QStringList()> m_otherTexts;
    SchemaCompletion m_completion;
    QPointer<ProposalList> m_list;
    bool m_isPassingOn = false;
};

} // namespace unspool
