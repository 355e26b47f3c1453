#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#define VERIFY_HAS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

struct Ran {
    int status = -1;
    QString out;
    QString error;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs unspool-cli in a folder of its own.
class CliFixture {
protected:
    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write a test file");
    }

    QByteArray read(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : "(missing)";
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        environment.insert("CUDA_VISIBLE_DEVICES", "");
        environment.insert("CLI", m_cli);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
    }

    /// The arguments are read by a shell, and may go on with a redirection or a pipe.
    Ran run(const QString& arguments, const QByteArray& input = {}) const
    {
        QProcess process;
        start(process, "bash", {"-o", "pipefail", "-c", "\"$CLI\" " + arguments});
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(120'000))
            return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir m_folder{QDir::tempPath() + "/unspool é-XXXXXX"};
    QString m_cli = QStandardPaths::findExecutable(
        "unspool-cli", {QCoreApplication::applicationDirPath(), QCoreApplication::applicationDirPath() + "/../../bin"});
};
