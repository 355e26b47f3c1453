#pragma once

#include <QMessageBox>

namespace unspool {

/// As QMessageBox::question(), which would take a file's name for HTML if it looked like that.
inline int askPlainly(QWidget* parent, const QString& title, const QString& text, QMessageBox::StandardButtons buttons,
                      QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Question, title, {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setDefaultButton(usual);
    return box.exec();
}

inline int askToSave(QWidget* parent, const QString& title, const QString& text)
{
    return askPlainly(parent, title, text, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                      QMessageBox::Save);
}

} // namespace unspool
