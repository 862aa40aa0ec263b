// Reads what is literal in a configuration that is code, without running it.
"use strict";
/* eslint-env node */

const fs = require("fs");
const path = require("path");
const { parse } = require("@babel/parser");

/** @param {string} base @returns {string | undefined} */
function moduleFile(base) {
    const stem = base.replace(/\.[cm]?js$/, "");
    const endings = [".ts", ".mts", ".js", ".mjs", ".cjs", ".json"];
    return [base, ...endings.flatMap((ending) => [stem + ending, `${stem}/index${ending}`])]
        .find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

class Module {
    /** @param {string} file @param {number} depth */
    constructor(file, depth) {
        this.file = file;
        this.depth = depth;
        /** @type {Map<string, () => any>} */
        this.names = new Map();
        const text = fs.readFileSync(file, "utf8");
        const code = file.endsWith(".json") ? `export default ${text}` : text;
        this.declare(parse(code, { sourceType: "module", errorRecovery: true, plugins: ["typescript"] }).program.body);
    }

    /** @param {any[]} statements */
    declare(statements) {
        for (const statement of statements) {
            const node = statement.type === "ExportNamedDeclaration" ? statement.declaration ?? {} : statement;
            for (const { id, init } of node.declarations ?? []) this.names.set(id.name, () => this.value(init));
            if (node.type === "FunctionDeclaration") this.names.set(node.id.name, () => this.value(node));
            if (node.type === "ExportDefaultDeclaration") this.names.set("default", () => this.value(node.declaration));
            if (node.expression?.left?.property?.name === "exports")
                this.names.set("default", () => this.value(node.expression.right));
            for (const { local, imported } of node.type === "ImportDeclaration" ? node.specifiers : [])
                this.names.set(local.name, () => this.imported(node.source.value, imported?.name ?? "default"));
        }
    }

    /** @param {unknown} from @param {string} name @returns {any} */
    imported(from, name) {
        const file = String(from).startsWith(".") && moduleFile(path.resolve(path.dirname(this.file), String(from)));
        return file && this.depth < 5 ? new Module(file, this.depth + 1).named(name) : undefined;
    }

    /** @param {string} name @returns {any} */
    named(name) {
        const read = this.names.get(name);
        this.names.delete(name); // A name that is defined by itself has no value.
        const value = read?.();
        this.names.set(name, () => value);
        return value;
    }

    /** @param {any} node @returns {any} undefined for what only running would tell */
    value(node) {
        switch (node?.type) {
        case "StringLiteral":
        case "NumericLiteral":
        case "BooleanLiteral":
            return node.value;
        case "TemplateLiteral":
            return node.expressions.length ? undefined : node.quasis[0].value.cooked;
        case "Identifier":
            return this.named(node.name);
        case "TSAsExpression":
        case "TSSatisfiesExpression":
            return this.value(node.expression);
        case "SpreadElement":
        case "AwaitExpression":
            return this.value(node.argument);
        case "LogicalExpression":
            return this.value(node.left) ?? this.value(node.right);
        case "MemberExpression":
            return node.computed ? undefined : this.value(node.object)?.[node.property.name];
        case "ArrayExpression":
            return node.elements.flatMap((each) => each?.type === "SpreadElement" ? this.value(each) ?? [] : [this.value(each)]);
        case "ObjectExpression":
            return Object.assign({}, ...node.properties.map((each) => each.type === "SpreadElement" ? this.value(each)
                : { [each.key.name ?? each.key.value]: this.value(each.value) }));
        case "CallExpression": // Such as defineConfig(…) and require.resolve(…), which hand their argument on.
            if (node.callee.name === "require") return this.imported(this.value(node.arguments[0]), "default");
            return node.arguments.length ? this.value(node.arguments[0]) : this.value(node.callee);
        case "ArrowFunctionExpression":
        case "FunctionExpression":
        case "FunctionDeclaration":
            return this.value(node.body);
        case "BlockStatement":
            this.declare(node.body);
            return this.value(node.body.find((each) => each.type === "ReturnStatement")?.argument);
        default:
            return undefined;
        }
    }
}

fs.writeFileSync(process.argv[3], JSON.stringify(new Module(process.argv[2], 0).named("default") ?? {}));
