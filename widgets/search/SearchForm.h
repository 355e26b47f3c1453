#pragma once

#include "decoder/search/PatternList.h"

#include <QWidget>

#include <optional>

class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace unspool {

class ErrorLine;

struct SearchQuery {
    std::optional<Notation> notation; ///< None where `text` is the path of a file of patterns.
    QString text;
    u64 stride = 1;
    bool anyBit = false;
};

/// What to search for and where, and the button that starts or cancels it.
class SearchForm : public QWidget {
    Q_OBJECT

public:
    explicit SearchForm(QWidget* parent = nullptr);

    SearchQuery query() const;
    void setQuery(const SearchQuery& query);
    void selectText();
    void setBusy(bool busy);
    /// It shows under the patterns until they change.
    void setError(const QString& text);
    QString error() const;

signals:
    void searchRequested();
    void cancelRequested();
    void fileRequested();

private:
    void updateFields();

    QComboBox* m_notation;
    QLineEdit* m_text;
    QAction* m_browse;
    QComboBox* m_places;
    QSpinBox* m_stride;
    QPushButton* m_button;
    ErrorLine* m_error;
    bool m_busy = false;
};

} // namespace unspool
