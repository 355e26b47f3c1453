#pragma once

#include "decoder/query/Completion.h"

#include <QFutureWatcher>
#include <QLineEdit>
#include <QPointer>

#include <future>
#include <optional>

namespace unspool {

class ProposalList;
class QueryError;
struct StreamIndex;

/// A line in the filter language. It completes names, offers earlier texts, and underlines an error.
class TermEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit TermEdit(QWidget* parent = nullptr);
    ~TermEdit() override;

    /// Whose names and channels are completed. It may be null.
    void setNames(const std::shared_ptr<const StreamIndex>& index);
    /// The newest first.
    void setHistory(const QStringList& history) { m_history = history; }
    void showHistory();
    /// Like setText(), but Undo brings the old text back.
    void replaceText(const QString& text);

    /// For the text as it is now. The next edit takes the mark away.
    void markError(const QueryError& error);
    void clearError();
    /// Positions in text().
    std::optional<std::pair<int, int>> errorRange() const { return m_error; }
    /// The proposals or earlier texts in sight.
    QStringList offered() const;

signals:
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void suggest(bool asked);
    void propose(const Completion& completion);
    void offer(const QList<QStringList>& rows, int begin, int end);
    void take(int row);
    void closeList();
    bool isListOpen() const;
    int xOf(int position) const;
    int positionOfByte(size_t byte) const;

    std::shared_ptr<const Layout> m_layout;
    std::weak_ptr<const Stream> m_stream;
    std::shared_future<Completer> m_completer; ///< Made by the thread that first needs it.
    QFutureWatcher<Completion> m_completion;   ///< Among very many names.
    bool m_wasAsked = false;
    QStringList m_history;
    std::optional<std::pair<int, int>> m_error;
    QPointer<ProposalList> m_list;
    std::pair<int, int> m_replaced;
};

} // namespace unspool
