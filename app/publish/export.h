#pragma once

#include "project/project.h"

namespace diglot {

enum class ExportFormat : quint8 { Site, Pdf, Sources };

struct ExportOptions {
    QString folder;
    bool includesUnapproved = false;
    ExportFormat format = ExportFormat::Site;
    /// The keys of the pages to choose from. Empty for all.
    QStringList selection;
    /// Nothing for both.
    std::optional<Language> language;
    /// For a PDF: one book with the languages in facing columns, and not one for each.
    bool isFacing = false;
    /// For a PDF: how long one book may take to be laid out and printed.
    int secondsPerBook = 600;

    bool wants(Language wanted) const { return language.value_or(wanted) == wanted; }
};

struct ExportReport {
    Index pageCount = 0;
    /// Each page that is not in the export, and why.
    QList<Failure> leftOut;
    /// What is missing within the pages that are: links made plain text, images not found.
    QList<Failure> notes;
    /// The file or folder to open first.
    QString indexFile;

    QString summary() const;
};

/// Told what an export is busy with, in words for the writer, on the thread that runs it.
using StageListener = std::function<void(const QString&)>;

/// The same input gives the same site and sources. After a failure or cancellation the previous export is
/// whole.
Result<ExportReport> exportProject(const Project& project, const ExportOptions& options,
                                   const Progress& progress = {}, const StageListener& listener = {});

} // namespace diglot
