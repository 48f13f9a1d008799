// A promise may reject with anything. The standard types say `any`, which passes for every type.
interface Promise<T> {
  catch<Other = never>(
    onRejected: (thrown: unknown) => Other | PromiseLike<Other>,
  ): Promise<T | Other>;
  then<Value = T, Other = never>(
    onFulfilled: (value: T) => Value | PromiseLike<Value>,
    onRejected: (thrown: unknown) => Other | PromiseLike<Other>,
  ): Promise<Value | Other>;
}
