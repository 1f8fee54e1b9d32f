import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofOrder = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('orders.id');

async function orders({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('orders')
    .addColumn('id', 'text', key)
    .addColumn('number', 'text', required)
    .addColumn('country', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('phone', 'text')
    .addColumn('currency', 'text', required)
    .addColumn('total', 'integer', required)
    .addColumn('lines', 'text', required)
    .addColumn('course_ids', 'text', required)
    .addColumn('promo_code', 'text')
    .addColumn('holds_code', 'integer', required)
    .addColumn('chain', 'text', required)
    .addColumn('sale', 'text')
    .addColumn('referral_campaign_id', 'text')
    .addColumn('tracking', 'text', required)
    .addColumn('loan', 'text')
    .addColumn('early_access', 'integer', required)
    .addColumn('has_access', 'integer', required)
    .addColumn('flag', 'text')
    .addColumn('idempotency_key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('expires_at', 'text')
    .addColumn('created_at', 'text', required)
    .addUniqueConstraint('orders_once', ['country', 'idempotency_key'])
    .execute();
  await schema.createIndex('orders_by_time').on('orders').columns(['country', 'created_at']).execute();
  await schema.createIndex('orders_by_email').on('orders').columns(['email', 'created_at']).execute();
  await schema.createIndex('orders_by_chain').on('orders').column('chain').execute();
  await schema.createIndex('orders_by_number').on('orders').column('number').execute();
  await schema.createIndex('orders_by_status').on('orders').columns(['status', 'expires_at']).execute();

  await schema
    .createTable('order_parts')
    .addColumn('order_id', 'text', ofOrder)
    .addColumn('number', 'integer', required)
    .addColumn('amount', 'integer', required)
    .addColumn('due_at', 'text')
    .addColumn('provider', 'text')
    .addColumn('checkout_url', 'text')
    .addColumn('checkout_at', 'text')
    .addColumn('check_at', 'text')
    .addPrimaryKeyConstraint('order_parts_once', ['order_id', 'number'])
    .execute();
  await schema.createIndex('order_parts_to_check').on('order_parts').column('check_at').execute();

  await schema
    .createTable('order_history')
    .addColumn('order_id', 'text', ofOrder)
    .addColumn('position', 'integer', required)
    .addColumn('event', 'text', required)
    .addColumn('part', 'integer')
    .addColumn('amount', 'integer')
    .addColumn('note', 'text', required)
    .addColumn('idempotency_key', 'text')
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('order_history_in_order', ['order_id', 'position'])
    .execute();
}

async function payments({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('payments')
    .addColumn('id', 'text', key)
    .addColumn('order_id', 'text', ofOrder)
    .addColumn('part', 'integer', required)
    .addColumn('provider', 'text', required)
    .addColumn('provider_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('amount', 'integer', required)
    .addColumn('refunded', 'integer', required)
    .addColumn('currency', 'text', required)
    .addColumn('approved_at', 'text')
    .addColumn('created_at', 'text', required)
    .addUniqueConstraint('payments_once', ['order_id', 'provider', 'provider_id'])
    .execute();
  await schema.createIndex('payments_by_approval').on('payments').column('approved_at').execute();

  await schema
    .createTable('sandbox_payments')
    .addColumn('id', 'text', key)
    .addColumn('reference', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('amount', 'integer', required)
    .addColumn('refunded', 'integer', required)
    .addColumn('refund_key', 'text', required)
    .addColumn('currency', 'text', required)
    .execute();
  await schema.createIndex('sandbox_by_reference').on('sandbox_payments').column('reference').execute();
}

async function promoCodes({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('promo_codes')
    .addColumn('country', 'text', required)
    .addColumn('code', 'text', required)
    .addColumn('terms', 'text', required)
    .addColumn('usage_limit', 'integer')
    .addColumn('used', 'integer', required)
    .addColumn('active', 'integer', required)
    .addColumn('email', 'text')
    .addColumn('wheel_sale_id', 'integer')
    .addColumn('prize_label', 'text')
    .addColumn('idempotency_key', 'text')
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('promo_codes_once', ['country', 'code'])
    .addUniqueConstraint('one_spin_each', ['email', 'country', 'wheel_sale_id'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await orders(db);
  await payments(db);
  await promoCodes(db);
}
