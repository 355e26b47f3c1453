#pragma once

#include <QLabel>

namespace unspool {

/// Says what is wrong with the input beside it, in the theme's colour for problems.
class ErrorLine : public QLabel {
public:
    ErrorLine();

    /// The line goes away while the text is empty.
    void setError(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void updateColor();
};

} // namespace unspool
